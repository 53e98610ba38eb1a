// The server's calendar for one dictionary, level and length, in which no pair comes twice.

import * as api from "../shared/api.js";
import { daysSince } from "./days.js";

/** @typedef {Record<"dictionary" | "level" | "letters" | "rest_days", string>} Kind */

const FIRST_DATE = "2026-01-01";
const LONGEST = 3660;
export const YEAR = 366;

/**
 * @param {Kind} kind
 * @param {number} offset
 * @param {AbortSignal} [signal]
 * @param {string} [seed]
 */
export function dayOf({ dictionary, level, letters, rest_days }, offset, signal, seed = "daily") {
  const calendar = { seed, first_date: FIRST_DATE, variety: "true", rest_days };
  return api.day(
    { dictionary, letters, levels: level, ...calendar, offset: String(offset) },
    signal,
  );
}

/**
 * The puzzle of a date. A calendar that has run out starts again, so its pairs stay as far apart
 * as they can.
 * @param {Kind} kind
 * @param {string} date
 * @param {AbortSignal} signal
 */
export async function puzzleOn(kind, date, signal) {
  /** @param {number} length */
  const offsetIn = (length) => ((daysSince(FIRST_DATE, date) % length) + length) % length;
  const puzzle = await dayOf(kind, offsetIn(LONGEST), signal);
  if (puzzle) return puzzle;
  let [length, most] = [0, offsetIn(LONGEST)];
  while (length < most) {
    const middle = Math.floor((length + most) / 2);
    if (await dayOf(kind, middle, signal)) length = middle + 1;
    else most = middle;
  }
  return length > 0 ? dayOf(kind, offsetIn(length), signal) : undefined;
}
