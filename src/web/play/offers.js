// Finds the word lengths and levels that a dictionary has a year of puzzles of, or else any.

import * as api from "../shared/api.js";
import { YEAR, dayOf } from "./calendar.js";

/** @import { Kind } from "./calendar.js" */

export const LEVELS = ["easy", "medium", "hard"];
export const USUAL = { letters: "4", level: "medium" };
const MOST_LENGTHS = 6;
/** A ladder of three steps has this many words. */
const FEWEST_WORDS = 4;

const REST_DAYS = "7";

/** @type {Map<string, Promise<Kind[]>>} */
const known = new Map();

/**
 * This is asked once a visit.
 * @param {string} dictionary
 */
export function offersOf(dictionary) {
  const offers = known.get(dictionary) ?? findOffers(dictionary);
  known.set(dictionary, offers);
  offers.catch(() => known.delete(dictionary));
  return offers;
}

/** @param {string} dictionary */
async function findOffers(dictionary) {
  const sizes = Object.entries((await api.dictionary(dictionary)).words_by_letters);
  const lengths = sizes.flatMap(([letters, words]) => (words >= FEWEST_WORDS ? letters : []));
  const likeliest = lengths.toSorted((a, b) => Math.abs(+a - 5) - Math.abs(+b - 5) || +b - +a);
  /** @type {(days: number, rest_days: string) => Promise<Kind[]>} */
  const having = async (days, rest_days) => {
    const kinds = [];
    for (const letters of lengths.filter((one) => likeliest.indexOf(one) < MOST_LENGTHS)) {
      const ofLength = LEVELS.map((level) => ({ dictionary, letters, level, rest_days }));
      const last = await Promise.all(ofLength.map((kind) => dayOf(kind, days - 1)));
      kinds.push(...ofLength.filter((_, index) => last[index]));
    }
    return kinds;
  };
  const yearly = await having(YEAR, REST_DAYS);
  // A small dictionary can't spare any pair for the sake of a rest.
  return yearly.length > 0 ? yearly : having(1, "0");
}

/**
 * The kind that was asked for if it is on offer, or else the nearest that is.
 * @param {Record<"dictionary" | "level" | "letters", string>} wanted
 * @param {AbortSignal} signal
 */
export async function kindFor({ dictionary, level, letters }, signal) {
  const kind = { dictionary, level, letters, rest_days: REST_DAYS };
  if (await dayOf(kind, YEAR - 1, signal)) return kind;
  const offers = await offersOf(dictionary);
  signal.throwIfAborted();
  return nearest(offers, kind);
}

/**
 * The offer of the nearest length, and then of the nearest level.
 * @param {Kind[]} offers
 * @param {Kind} wanted
 */
function nearest(offers, wanted) {
  /** @param {Kind} offer */
  const distance = ({ letters, level }) =>
    LEVELS.length * Math.abs(+letters - +wanted.letters) +
    Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(wanted.level));
  return offers.toSorted((a, b) => distance(a) - distance(b))[0];
}
