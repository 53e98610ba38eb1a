// The sounds of a chain's words, and how they stand in boxes.

import * as api from "../shared/api.js";

/** @import { Plan } from "./ladders.js" */

/**
 * The graphemes of each word of a path. It has none unless some chain of sounds goes through them all.
 * @param {string[]} path
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export async function soundsOf(path, { dictionary, graphemes }, signal) {
  const source = dictionary ? { dictionary, common_words: path } : { words: path };
  const rules = { graphemes, moves: ["change", "add_remove"], steps: path.length - 1 };
  const { sounds = {} } = await api.chains({ ...source, ...rules }, signal);
  return new Map(Object.entries(sounds));
}

/**
 * @param {string[]} before
 * @param {string[]} after
 * @returns {"changed" | "added" | "removed" | undefined} nothing if they are not one sound apart
 */
export function soundMove(before, after) {
  /** @type {(long: string[], short: string[]) => boolean} */
  const hasOneMore = (long, short) =>
    long.some((_, at) => String(long.toSpliced(at, 1)) === String(short));
  if (hasOneMore(after, before)) return "added";
  if (hasOneMore(before, after)) return "removed";
  const changes = after.filter((grapheme, at) => grapheme !== before[at]);
  return before.length === after.length && changes.length === 1 ? "changed" : undefined;
}

/**
 * The letters in each sound's box. The silent e of `cake` shares the box of the sound before it.
 * @param {string} word
 * @param {string[]} graphemes
 */
export function soundBoxes(word, graphemes) {
  const spellings = graphemes.map((grapheme) => grapheme.replace(/_e|\d/gu, ""));
  const starts = [];
  let read = 0;
  for (const spelling of spellings) {
    const start = word.indexOf(spelling, read);
    if (start < 0) return spellings;
    starts.push(start);
    read = start + spelling.length;
  }
  return starts.map((start, box, all) => word.slice(box === 0 ? 0 : start, all[box + 1]));
}
