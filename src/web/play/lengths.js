// The word lengths that a dictionary is likeliest to have puzzles of.

import * as api from "../shared/api.js";

const MOST_LENGTHS = 4;
/** Longer words have too few neighbours, and shorter ones too many. */
const BEST_LETTERS = 4.4;
/** A ladder of three steps has this many words. */
const FEWEST_WORDS = 4;

/** @type {Map<string, Promise<string[]>>} */
const known = new Map();

/**
 * The likeliest first. This is asked once a visit.
 * @param {string} dictionary
 */
export function lengthsOf(dictionary) {
  const lengths = known.get(dictionary) ?? findLengths(dictionary);
  known.set(dictionary, lengths);
  lengths.catch(() => known.delete(dictionary));
  return lengths;
}

/** @param {string} dictionary */
async function findLengths(dictionary) {
  const sizes = Object.entries((await api.dictionary(dictionary)).words_by_letters);
  const lengths = sizes.flatMap(([letters, words]) => (words >= FEWEST_WORDS ? letters : []));
  /** @param {string} letters */
  const distance = (letters) => Math.abs(+letters - BEST_LETTERS);
  return lengths.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_LENGTHS);
}
