// Judges what a player typed as the next word.

import * as api from "../shared/api.js";
import { canMean, plainTiles } from "../shared/letters.js";
import { counted, quoted } from "../shared/wording.js";

/**
 * @typedef {{ dictionary: string, end: string }} Goal
 * @typedef {{ word: string, clue: string, isGoal: boolean }} Move
 */

/**
 * The legal moves that the typing can mean, accents aside. The goal stands for them all.
 * @param {Goal} goal
 * @param {string} from
 * @param {string} typed
 */
export async function meanings({ dictionary, end }, from, typed) {
  const { layers } = await api.layers({ dictionary, begin: from, end, max_steps: 1 });
  const words = (layers[1] ?? []).filter((word) => canMean(typed, word));
  return words.includes(end) ? [end] : words;
}

/**
 * @param {Goal} goal
 * @param {string} from
 * @param {string} guess
 * @returns {Promise<Move | string>} the move, or why it is none
 */
export async function judge({ dictionary, end }, from, guess) {
  const path = [from, guess];
  const [listed, spelled] = await Promise.all([
    api.check({ dictionary, path, end, clues: true }),
    // The first layer is the word as the dictionary spells it, whose rules may fold accents.
    api.layers({ dictionary, begin: guess, max_steps: 0 }),
  ]);
  // The goal is always a word, whatever has left the list since.
  const hasLeft = listed.error?.code === "not_in_dictionary" && canMean(guess, end);
  const verdict = hasLeft ? await api.check({ words: [end], path: [from, end], end }) : listed;
  if (verdict.error) return whyNot(from, guess, verdict.error.code);
  const word = hasLeft ? end : (spelled.layers[0]?.[0] ?? guess);
  return { word, clue: api.cluesIn(listed, path).get(guess) ?? "", isGoal: verdict.complete };
}

/**
 * @param {string} from
 * @param {string} guess
 * @param {string} code
 */
function whyNot(from, guess, code) {
  const letters = plainTiles(from).length;
  if (plainTiles(guess).length !== letters) {
    return `${quoted(guess)} won’t fit: each word has ${counted(letters, "letter")}.`;
  }
  if (code === "not_one_move") {
    return `${quoted(guess)} won’t do: change exactly one letter of ${quoted(from)}.`;
  }
  return `${quoted(guess)} is not in the dictionary.`;
}
