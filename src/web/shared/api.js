// The routes that the page calls, and the parts of their answers that it reads.

import { byId } from "./dom.js";
import { plainly } from "./refusals.js";
import { t } from "./wording.js";

/**
 * @typedef {{ dictionary?: string, words?: string[], moves?: string[] }} Rules
 * @typedef {Rules & { begin: string, end: string }} Search
 * @typedef {{ reason?: string, suggestions?: string[] }} WhyNot
 * @typedef {WhyNot & { path: string[] }} Ladder
 * @typedef {{ count: string, paths: string[][] }} Ladders
 * @typedef {{ clues?: Record<string, string> }} Clued
 * @typedef {Clued & { complete: boolean, path: string[], error: { index: number, code: string } | null }} Verdict
 * @typedef {{ path: string[], fair: boolean, effort: number | null, level: string | null }} Rating
 * @typedef {{ begin: string, end: string, steps: number, level: string | null }} Puzzle
 * @typedef {Record<"name" | "dictionary" | "first_date" | "last_date", string> & { moves: string[] }} Calendar
 * @typedef {{ default: string | null, dictionaries: { name: string, words: number }[] }} Catalog
 */

/**
 * @template Fields, Answer
 * @typedef {(fields: Fields, signal?: AbortSignal) => Promise<Answer>} Route
 */

const SLOW_MS = 1000;
/** Longer than the server's own limits on waiting and searching together. */
const HANGING_MS = 20_000;

/** @type {Set<object>} */
const slowCalls = new Set();

/**
 * Routes lie beside the page, so that both work behind a path prefix.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, location.origin + location.pathname).href;
}

/** @type {() => Promise<Catalog>} */
export const catalog = () => call("dictionaries");

/** @type {Route<string, { words_by_letters: Record<string, number>, clues: number | null }>} */
export const dictionary = (name, signal) =>
  call(`dictionaries/${encodeURIComponent(name)}`, signal);

/** @type {Route<{ name: string, word: string }, { known: boolean }>} */
export const word = ({ name, word: text }, signal) =>
  call(`dictionaries/${encodeURIComponent(name)}/words/${encodeURIComponent(text)}`, signal);

/** @type {Route<Search & { prefer?: string, clues?: boolean }, Ladder & Clued>} */
export const ladder = (search, signal) => call("ladder", signal, search);

/** @type {Route<Search & { limit: number }, Ladders>} */
export const ladders = (search, signal) => call("ladders", signal, search);

/** @type {Route<Search & { via: string, limit: number }, WhyNot & { paths: string[][] }>} */
export const detours = (search, signal) => call("detours", signal, search);

/** @type {Route<Rules & { begin: string, end?: string, max_steps: number }, { layers: string[][], stopped: string }>} */
export const layers = (search, signal) => call("layers", signal, search);

/** @type {Route<Search, Rating>} */
export const rate = (search, signal) => call("rate", signal, search);

/** @type {Route<Rules & { path: string[], end?: string, allow_repeats?: boolean, clues?: boolean }, Verdict>} */
export const check = (play, signal) => call("check", signal, play);

/** @type {Route<object, { puzzles: (Puzzle & { path: string[] })[] }>} */
export const puzzles = (fields, signal) => call("puzzles", signal, fields);

/** @type {Route<object, Clued & { chains: { path: string[] }[], sounds?: Record<string, string[]> }>} */
export const chains = (fields, signal) => call("chains", signal, fields);

/** @type {Route<Rules & { pairs: { begin: string, end: string }[] }, { results: Ladder[] }>} */
export const batch = (fields, signal) => call("ladder/batch", signal, fields);

/**
 * Each of the words with its clue, which is empty if it has none.
 * @param {string} name a dictionary
 * @param {string[]} words
 * @param {AbortSignal} [signal]
 */
export async function cluesOf(name, words, signal) {
  const path = [...new Set(words)];
  const answer =
    path.length > 0 ? await check({ dictionary: name, path, clues: true }, signal) : {};
  return cluesIn(answer, path);
}

/**
 * A map, since an object would answer for the word "constructor".
 * @param {Clued} answer
 * @param {string[]} words
 */
export function cluesIn({ clues = {} }, words) {
  const known = new Map(Object.entries(clues));
  return new Map(words.map((one) => [one, known.get(one) ?? ""]));
}

/**
 * It is a GET, so that a cache can carry it.
 * @type {Route<Record<string, string>, { days: Puzzle[], length?: number }>}
 */
export const schedule = (query, signal) => call(`schedule?${new URLSearchParams(query)}`, signal);

/** @type {() => Promise<Calendar[]>} */
export const calendars = async () => (await call("calendars")).calendars;

/** @type {Route<{ name: string, date: string }, Puzzle | undefined>} */
export const publishedDay = ({ name, date }, signal) =>
  call(`calendars/${encodeURIComponent(name)}/${date}`, signal).catch((error) => {
    if (error.cause !== "unknown_day") throw error;
  });

/**
 * One puzzle, if there is such. It is a GET, so that a cache can carry it.
 * @type {Route<Record<string, string>, Puzzle | undefined>}
 */
export const puzzle = async (query, signal) =>
  (await call(`puzzles?${new URLSearchParams(query)}`, signal)).puzzles[0];

/**
 * Throws an error whose message is fit to show, and whose cause is the server's code.
 * Never returns once `signal` has aborted.
 * @param {string} route
 * @param {AbortSignal} [signal]
 * @param {object} [body] makes the request a POST
 * @returns {Promise<any>}
 */
async function call(route, signal, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const hanging = new AbortController();
  const timers = [
    setTimeout(() => showWaiting(hanging, true), SLOW_MS),
    setTimeout(() => hanging.abort(), HANGING_MS),
  ];
  const abort = () => hanging.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  const options = { signal: hanging.signal, ...post };
  const response = await fetch(urlOf(route), options).catch(() => undefined);
  // A gateway in front may answer with something other than JSON.
  const answer = await response?.json().catch(() => undefined);
  for (const timer of timers) clearTimeout(timer);
  signal?.removeEventListener("abort", abort);
  showWaiting(hanging, false);

  signal?.throwIfAborted();
  if (response?.ok && answer) return answer;
  if (hanging.signal.aborted) throw new Error(t("The server is not answering. Try again soon."));
  if (!response) throw new Error(t("The server can’t be reached. Check your connection."));
  throw new Error(plainly(response.status, answer), { cause: answer?.code });
}

/**
 * @param {object} request
 * @param {boolean} isSlow
 */
function showWaiting(request, isSlow) {
  if (isSlow) slowCalls.add(request);
  else slowCalls.delete(request);
  byId("waiting", HTMLElement).textContent = slowCalls.size > 0 ? t("Waiting for the server…") : "";
}
