// Works out which puzzle an address names.

import * as api from "../shared/api.js";
import { plainTiles } from "../shared/letters.js";
import { load, save } from "../shared/store.js";
import { asLevel, t } from "../shared/wording.js";
import { dayOf, drawnOn, publishedOn } from "./calendar.js";
import { isDate, today } from "./days.js";
import { lengthsOf } from "./lengths.js";
import { storedPuzzle } from "./stored-games.js";

/** @import { Calendar, Puzzle } from "../shared/api.js" */
/**
 * The choices that name a puzzle without giving a word away. `number` counts a day's from 1.
 * @typedef {Record<"dictionary" | "date" | "level" | "letters" | "number", string>} Choices
 * A puzzle has `moves` only if they are more than changing a letter. `own` marks a pair that the player chose.
 * @typedef {{ begin: string, end: string, moves?: string[], own?: string }} Pair
 * @typedef {Choices & Pair & { par: number }} DailyPuzzle
 */

export const LEVELS = ["easy", "medium", "hard"];
const USUAL = { letters: "4", level: "medium" };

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
  const { begin, end, own } = puzzle;
  return { ...choicesOf(puzzle), ...movesField(puzzle), ...(own && { own }), begin, end };
}

/**
 * @param {Pair} pair
 * @returns {Record<string, string>}
 */
export function movesField({ moves }) {
  return moves ? { moves: moves.join(",") } : {};
}

/** @param {string[]} [moves] */
const ifUnusual = (moves = ["change"]) => (String(moves) === "change" ? undefined : moves);

/**
 * Like {@link fieldsOf}, with the ends in base64, so that a shared result shows no word.
 * @param {DailyPuzzle} puzzle
 */
export function wordlessFieldsOf(puzzle) {
  const ends = new URLSearchParams({ begin: puzzle.begin, end: puzzle.end });
  return { ...choicesOf(puzzle), ...movesField(puzzle), pair: btoa(String(ends)) };
}

/**
 * The pair that an address names, in either way.
 * @param {Record<string, string>} fields
 * @returns {Pair | undefined}
 */
export function pairIn(fields) {
  const { begin, end, moves, own } = { ...decoded(fields.pair), ...fields };
  if (!begin?.trim() || !end?.trim()) return undefined;
  return { begin, end, moves: ifUnusual(moves?.split(",")), own };
}

/** @param {string} [pair] */
function decoded(pair = "") {
  try {
    return Object.fromEntries(new URLSearchParams(atob(pair)));
  } catch {
    // A link that was cut short still names the day.
    return {};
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
 * @param {Choices} choices
 * @param {Pair} pair
 * @param {AbortSignal} signal
 * @returns {Promise<DailyPuzzle>}
 */
export async function puzzleOfPair(choices, pair, signal) {
  const stored = storedPuzzle({ ...choices, ...pair });
  if (stored) return { ...stored, date: choices.date, number: choices.number };
  const { own, ...search } = pair;
  const { path, level } = await api.rate({ dictionary: choices.dictionary, ...search }, signal);
  const [begin, ...rest] = path;
  const end = rest.at(-1);
  if (!begin || !end) throw new Error(t("This puzzle can’t be solved with today’s words."));
  return { ...puzzleOf(choices, { begin, end, level, steps: rest.length }, pair.moves), own };
}

/**
 * The published puzzle of the day, or else that of the choices or of the nearest that the dictionary has.
 * @param {Choices} choices
 * @param {Calendar | undefined} calendar
 * @param {AbortSignal} signal
 * @returns {Promise<DailyPuzzle | undefined>}
 */
export async function puzzleOfDay(choices, calendar, signal) {
  const { dictionary, date, level, letters, number } = choices;
  // A day keeps the puzzle that was begun on it, though the list or the calendar may have changed since.
  const key = ["day", dictionary, date, level, letters, number].join("/");
  const stored = storedPuzzle({ ...choices, ...load(key) });
  if (stored) return { ...stored, date, number };

  const published = calendar && number === "1" && (await publishedOn(calendar, date, signal));
  const found = published || (await drawn(choices, signal));
  if (!found) return undefined;
  const puzzle = puzzleOf(choices, found, published ? ifUnusual(calendar.moves) : undefined);
  save(key, { begin: puzzle.begin, end: puzzle.end, moves: puzzle.moves });
  return puzzle;
}

/**
 * @param {Choices} choices
 * @param {Puzzle} found
 * @param {string[] | undefined} moves
 * @returns {DailyPuzzle}
 */
function puzzleOf(choices, { begin, end, steps, level }, moves) {
  const letters = String(plainTiles(end).length);
  return { ...choices, begin, end, moves, letters, level: asLevel(level), par: steps };
}

/**
 * A day's further puzzles come from a calendar of its own.
 * @param {Choices} choices
 * @param {AbortSignal} signal
 */
async function drawn({ dictionary, date, level, letters, number }, signal) {
  /** @type {(levels: string, letters: string) => Promise<Puzzle | undefined>} */
  const ofKind = async (levels, length) => {
    const kind = { dictionary, levels, letters: length };
    if (number === "1") return drawnOn(kind, date, signal);
    return (await dayOf(kind, date, +number - 1, signal)).days[0];
  };
  let found = (await ofKind(level, letters)) ?? (await ofKind("any", letters));
  if (found || number !== "1") return found;
  for (const length of await lengthsOf(dictionary)) found ??= await ofKind("any", length);
  return found;
}
