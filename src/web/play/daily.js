// Works out which puzzle an address names.

import * as api from "../shared/api.js";
import { dayOf, puzzleOn } from "./calendar.js";
import { isDate, today } from "./days.js";
import { storedPuzzle } from "./game.js";
import { LEVELS, USUAL, kindFor } from "./offers.js";
import { load, save } from "./store.js";

/**
 * The choices that name a puzzle without giving a word away. `number` counts a day's from 1.
 * @typedef {Record<"dictionary" | "date" | "level" | "letters" | "number", string>} Choices
 * @typedef {Choices & { begin: string, end: string, par: number }} DailyPuzzle
 */

/**
 * What an address leaves out is today, and what the player chose last.
 * @param {Record<string, string>} fields
 * @param {string[]} dictionaries the server's, the preferred one first
 * @returns {Choices}
 */
export function choicesIn(fields, dictionaries) {
  const last = load("choices") ?? {};
  const lastDictionary = dictionaries.includes(last.dictionary) ? last.dictionary : undefined;
  /** @param {unknown} text */
  const isCount = (text) => /^[1-9]\d{0,2}$/.test(String(text));
  return {
    dictionary: fields.dictionary ?? lastDictionary ?? dictionaries[0],
    date: isDate(fields.date) ? fields.date : today(),
    level: [fields.level, last.level].find((level) => LEVELS.includes(level)) ?? USUAL.level,
    letters: [fields.letters, last.letters].find(isCount) ?? USUAL.letters,
    number: [fields.number].find(isCount) ?? "1",
  };
}

/**
 * The fields of the address that gives this very puzzle, in any time zone and after any edit of
 * the list.
 * @param {DailyPuzzle} puzzle
 */
export function fieldsOf(puzzle) {
  return { ...choicesOf(puzzle), begin: puzzle.begin, end: puzzle.end };
}

/**
 * Like {@link fieldsOf}, with the ends in base64, so that a shared result shows no word.
 * @param {DailyPuzzle} puzzle
 */
export function wordlessFieldsOf(puzzle) {
  const ends = new URLSearchParams({ begin: puzzle.begin, end: puzzle.end });
  return { ...choicesOf(puzzle), pair: btoa(String(ends)) };
}

/**
 * The ends that an address names, in either way.
 * @param {Record<string, string>} fields
 * @returns {{ begin?: string, end?: string }}
 */
export function endsOf(fields) {
  try {
    return { ...Object.fromEntries(new URLSearchParams(atob(fields.pair ?? ""))), ...fields };
  } catch {
    // A link that was cut short still names the day.
    return fields;
  }
}

/**
 * @param {Choices} choices
 * @returns {Choices}
 */
export function choicesOf({ dictionary, date, level, letters, number }) {
  return { dictionary, date, level, letters, number };
}

/**
 * The puzzle with these ends if they are given, and else that of the choices or the nearest ones
 * that the dictionary has.
 * @param {Choices} choices
 * @param {{ begin?: string, end?: string }} ends
 * @param {AbortSignal} signal
 * @returns {Promise<DailyPuzzle | undefined>}
 */
export async function findPuzzle(choices, { begin, end }, signal) {
  if (begin?.trim() && end?.trim()) return withEnds(choices, begin, end, signal);
  const stored = storedForDay(choices);
  if (stored) return stored;
  const kind = await kindFor(choices, signal);
  if (!kind) return undefined;
  const offered = { ...choices, level: kind.level, letters: kind.letters };
  return storedForDay(offered) ?? ofTheDay(offered, kind, signal);
}

/**
 * @param {Choices} choices
 * @param {string} begin
 * @param {string} end
 * @param {AbortSignal} signal
 */
async function withEnds(choices, begin, end, signal) {
  const { dictionary } = choices;
  const stored = storedPuzzle({ ...choices, begin, end });
  if (stored) return { ...stored, ...choices };
  const { path, level } = await api.rate({ dictionary, begin, end }, signal);
  if (path.length < 2) throw new Error("This link’s puzzle can’t be solved with today’s words.");
  const ends = { begin: path[0] ?? begin, end: path.at(-1) ?? end };
  return { ...choices, ...ends, level: level ?? "hard", par: path.length - 1 };
}

/** @param {Choices} choices */
function dayKey({ dictionary, date, level, letters, number }) {
  return ["day", dictionary, date, level, letters, number].join("/");
}

/**
 * A day keeps the puzzle that was begun on it, though the list may have changed since.
 * @param {Choices} choices
 */
function storedForDay(choices) {
  const stored = storedPuzzle({ ...choices, ...load(dayKey(choices)) });
  return stored && { ...stored, ...choices };
}

/**
 * A day's further puzzles come from a calendar of its own.
 * @param {Choices} choices
 * @param {import("./calendar.js").Kind} kind
 * @param {AbortSignal} signal
 */
async function ofTheDay(choices, kind, signal) {
  const { date, number } = choices;
  const found = await (number === "1"
    ? puzzleOn(kind, date, signal)
    : dayOf(kind, +number - 1, signal, date));
  if (!found) return undefined;
  const { begin, end, steps: par } = found;
  save(dayKey(choices), { begin, end });
  return { ...choices, begin, end, par };
}
