// Searches that show what the service does, chosen to suit the dictionaries that it has.

import { pointAt } from "../shared/address.js";
import * as api from "../shared/api.js";
import { ENGLISH, preferredDictionary } from "../shared/dictionaries.js";
import { html } from "../shared/dom.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */

/** The puzzle with which Lewis Carroll introduced the game. */
const CLASSIC = { begin: "head", end: "tail", dictionary: ENGLISH };
const PASTED = { begin: "hit", end: "cog", words: "hot dot dog lot log cog" };
/** @type {Fields[]} */
const EXAMPLES = [
  { begin: "black", end: "white", dictionary: ENGLISH },
  { begin: "earth", end: "moon", moves: "change,add_remove,anagram", dictionary: ENGLISH },
  PASTED,
];

/**
 * What the page opens on.
 * @param {Catalog} catalog
 * @param {AbortSignal} signal
 * @returns {Promise<Fields>}
 */
export async function firstExample(catalog, signal) {
  const dictionary = preferredDictionary(catalog);
  if (dictionary === undefined) return PASTED;
  if (dictionary === ENGLISH) return CLASSIC;
  // In a dictionary that we know nothing of, a puzzle is a pair that is sure to have a ladder.
  const puzzle = await api.puzzle({ dictionary, seed: "example" }, signal).catch(() => undefined);
  signal.throwIfAborted();
  return puzzle ? { begin: puzzle.begin, end: puzzle.end, dictionary } : PASTED;
}

/** @param {Catalog} catalog */
export function exampleLinks({ dictionaries }) {
  const names = dictionaries.map(({ name }) => name);
  return EXAMPLES.filter(({ dictionary }) => !dictionary || names.includes(dictionary)).map(
    (fields) =>
      pointAt(html("a", {}, [`${fields.begin} → ${fields.end}`]), { view: "solve", fields }),
  );
}
