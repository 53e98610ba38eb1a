// Turns the fields of an address, which are all text, into a search for the API.

/** @import { Catalog, Search } from "./api.js" */

/**
 * `words` is a list as pasted, and `moves` is separated by commas.
 * @typedef {{ begin?: string, end?: string, dictionary?: string, words?: string, moves?: string }} Fields
 */

export const DEFAULT_MOVES = "change";

/**
 * The dictionary to use when the address names none. A server need not have a default, or any.
 * @param {Catalog} catalog
 */
export function preferredDictionary(catalog) {
  return catalog.default ?? catalog.dictionaries[0]?.name;
}

/** @param {Fields} fields */
export function movesOf({ moves = DEFAULT_MOVES }) {
  return moves.split(",").filter(Boolean);
}

/**
 * @param {Fields} fields
 * @returns {Search}
 */
export function searchOf(fields) {
  const { begin = "", end = "", dictionary, words, moves } = fields;
  return {
    begin,
    end,
    ...(words === undefined ? { dictionary } : { words: wordsIn(words) }),
    ...(moves !== undefined && { moves: movesOf(fields) }),
  };
}

/**
 * A JSON array is how LeetCode gives a list, and lets a word hold spaces or commas.
 * @param {string} list
 * @returns {string[]}
 */
function wordsIn(list) {
  if (!/^\s*\[\s*"/.test(list)) return list.split(/[\s,]+/).filter(Boolean);
  try {
    return JSON.parse(list);
  } catch (cause) {
    throw new Error("Your list starts like a JSON array, but is not valid JSON.", { cause });
  }
}
