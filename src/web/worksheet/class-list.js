// What a dictionary makes of the words of a class list.

import * as api from "../shared/api.js";

/** @import { Plan } from "./ladders.js" */

const WORDS_A_BATCH = 1000;

/**
 * For each long word that has one, the longest word with a clue inside it, as `cause` is in `because`.
 * @param {string} dictionary
 * @param {string[]} words
 * @param {AbortSignal} signal
 * @returns {Promise<Map<string, string>>}
 */
export async function wordsInside(dictionary, words, signal) {
  const long = words.filter((word) => word.length > 5);
  /** @param {string} word */
  const partsOf = (word) =>
    [5, 4, 3].flatMap((size) =>
      Array.from({ length: word.length - size + 1 }, (_, at) =>
        word.toLowerCase().slice(at, at + size),
      ),
    );
  const clues = await api.cluesOf(dictionary, long.flatMap(partsOf), signal);
  const inner = new Map();
  for (const word of long) {
    const part = partsOf(word).find((one) => clues.get(one));
    if (part) inner.set(word, part);
  }
  return inner;
}

/**
 * The listed word that each of the list's stands for, or "" if there is none.
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export async function readingsOf({ dictionary, words, use }, signal) {
  const distinct = dictionary ? [...new Set(words)] : [];
  /** @type {Map<string, string>} */
  const readings = new Map();
  for (let start = 0; start < distinct.length; start += WORDS_A_BATCH) {
    // Only a listed word has a ladder to itself.
    const pairs = distinct.slice(start, start + WORDS_A_BATCH).map((end) => ({ begin: end, end }));
    const { results } = await api.batch({ dictionary, pairs }, signal);
    for (const [index, { end }] of pairs.entries())
      readings.set(end, results[index]?.path[0] ?? "");
  }
  // An end may leave out its accents, but a rung must be listed as it is.
  for (const [word, meant] of use === "rungs" ? readings : []) {
    const isRespelt = meant && meant.toLowerCase() !== word.toLowerCase();
    if (isRespelt && !(await api.word({ name: dictionary, word }, signal)).known)
      readings.set(word, "");
  }
  return readings;
}
