// Finds the word lengths and levels that a dictionary has puzzles of.

import * as api from "../shared/api.js";

/** @typedef {{ letters: string, level: string }} Offer */

export const LEVELS = ["easy", "medium", "hard"];
export const USUAL = { letters: "4", level: "medium" };
const MOST_LENGTHS = 6;
/** A ladder of three steps has this many words. */
const FEWEST_WORDS = 4;

/** @type {Map<string, Promise<Offer[]>>} */
const known = new Map();

/**
 * Whether a puzzle exists doesn't depend on the seed, so this is asked once a visit.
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
  /** @type {Offer[]} */
  const offers = [];
  for (const letters of lengths.filter((one) => likeliest.indexOf(one) < MOST_LENGTHS)) {
    const found = LEVELS.map(async (level) =>
      (await api.puzzle({ dictionary, letters, level, seed: "any" })) ? [{ letters, level }] : [],
    );
    offers.push(...(await Promise.all(found)).flat());
  }
  return offers;
}

/**
 * The offer of the nearest length, and then of the nearest level.
 * @param {Offer[]} offers
 * @param {Offer} wanted
 */
export function nearest(offers, wanted) {
  /** @param {Offer} offer */
  const distance = ({ letters, level }) =>
    LEVELS.length * Math.abs(+letters - +wanted.letters) +
    Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(wanted.level));
  return offers.toSorted((a, b) => distance(a) - distance(b))[0];
}
