// Turns the fields of an address, which are all text, into a search for the API.

import * as api from "../shared/api.js";
import { wordsIn } from "../shared/paste.js";

/** @import { Ladder, Search } from "../shared/api.js" */

/**
 * `words` is a list as pasted, and `moves` is separated by commas. `prefer` asks for the
 * friendliest ladder, and `via` for one through a word. With `_stay`, the page doesn't scroll to the answer.
 * @typedef {Partial<Record<"begin" | "end" | "dictionary" | "words" | "moves" | "prefer" | "via" | "_stay", string>>} Fields
 */

export const DEFAULT_MOVES = "change";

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
 * The ladder that the fields ask for, with the request that gave it.
 * @param {Fields} fields
 * @param {AbortSignal} signal
 * @returns {Promise<{ route: string, body: object, answer: Ladder }>}
 */
export async function ask(fields, signal) {
  const { via, prefer } = fields;
  if (via === undefined) {
    const body = { ...searchOf(fields), ...(prefer === "common" && { prefer }) };
    return { route: "ladder", body, answer: await api.ladder(body, signal) };
  }
  const body = { ...searchOf(fields), via, limit: 1 };
  const { paths, ...whyNot } = await api.detours(body, signal);
  return { route: "detours", body, answer: { path: paths[0] ?? [], ...whyNot } };
}
