// The routes that the page calls, and the parts of their answers that it reads.

/**
 * @typedef {{ dictionary?: string, words?: string[], moves?: string[] }} Rules
 * @typedef {Rules & { begin: string, end: string }} Search
 * @typedef {{ path: string[], reason?: string, suggestions?: string[] }} Ladder
 * @typedef {{ count: string, paths: string[][] }} Ladders
 * @typedef {{ steps: number | null, next: string | null }} Hint
 * @typedef {{ complete: boolean, error: { detail: string } | null }} Verdict
 * @typedef {{ begin: string, end: string, steps: number }} Puzzle
 * @typedef {{ default: string | null, dictionaries: { name: string, words: number }[] }} Catalog
 */

/**
 * Routes lie beside the page, so that both work behind a path prefix.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, location.origin + location.pathname).href;
}

/** @type {() => Promise<Catalog>} */
export const catalog = () => call("dictionaries");

/** @type {(search: Search, signal: AbortSignal) => Promise<Ladder>} */
export const ladder = (search, signal) => call("ladder", signal, search);

/** @type {(search: Search & { limit: number }, signal: AbortSignal) => Promise<Ladders>} */
export const ladders = (search, signal) => call("ladders", signal, search);

/** @type {(search: Search, signal: AbortSignal) => Promise<Hint>} */
export const hint = (search, signal) => call("hint", signal, search);

/** @type {(play: Rules & { path: string[], end: string }, signal: AbortSignal) => Promise<Verdict>} */
export const check = (play, signal) => call("check", signal, play);

/**
 * The seed's first puzzle, if the dictionary has any.
 * @param {{ dictionary: string, seed: string }} query
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle | undefined>}
 */
export async function puzzle(query, signal) {
  const answer = await call(`puzzles?${new URLSearchParams(query)}`, signal);
  return answer.puzzles[0];
}

/**
 * A word as the dictionary spells it, whose rules may fold case and accents.
 * @param {string} dictionary
 * @param {string} word
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function spelling(dictionary, word, signal) {
  const route = ["dictionaries", dictionary, "words", word].map(encodeURIComponent).join("/");
  return (await call(route, signal)).word;
}

/**
 * Throws an error whose message is fit to show. Never returns once `signal` has aborted.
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
  const response = await fetch(urlOf(route), { signal, ...post }).catch(() => undefined);
  // A gateway in front may answer with something other than JSON.
  const answer = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (!response) throw new Error("The server can’t be reached. Is it still running?");
  if (response.ok && answer) return answer;
  throw new Error(answer?.detail ?? `The server’s answer (${response.status}) can’t be read.`);
}
