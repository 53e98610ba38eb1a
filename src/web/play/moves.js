// Has the server judge what a player typed as the next word.

import * as api from "../shared/api.js";
import { plainTiles } from "../shared/letters.js";
import { counted, quoted, t } from "../shared/wording.js";

/** @import { DailyPuzzle } from "./daily.js" */

/**
 * The whole path is sent, since a word without its accents may be another reading of those before.
 * @param {DailyPuzzle} puzzle
 * @param {string[]} path
 * @param {string} typed
 * @returns {Promise<{ path: string[], isSolved: boolean } | string>} the new path, or why there is none
 */
export async function judge(puzzle, path, typed) {
  const { dictionary, end, moves } = puzzle;
  const from = path.at(-1) ?? "";
  let verdict = await api.check({ dictionary, path: [...path, typed], end, moves });
  // A move that was once legal stands, and the goal is a word, whatever has left the list since.
  if (verdict.error && verdict.error.index < path.length) {
    verdict = await api.check({ dictionary, path: [from, typed], end, moves });
  }
  if (verdict.error?.code === "not_in_dictionary" && typed.toLowerCase() === end.toLowerCase()) {
    verdict = await api.check({ words: [end], path: [from, end], end, moves });
  }
  if (verdict.error) return whyNot(puzzle, from, typed, verdict.error.code);
  const read = verdict.path.slice(1);
  const unread = path.slice(0, path.length + 1 - read.length);
  return { path: [...unread, ...read], isSolved: verdict.complete };
}

/**
 * @param {DailyPuzzle} puzzle
 * @param {string} from
 * @param {string} typed
 * @param {string} code
 */
function whyNot({ moves }, from, typed, code) {
  const letters = plainTiles(from).length;
  const words = { word: quoted(typed), from: quoted(from) };
  if (!moves?.includes("add_remove") && plainTiles(typed).length !== letters) {
    return t("{word} won’t fit: each word has {letters}.", {
      ...words,
      letters: counted(letters, "letter"),
    });
  }
  if (code !== "not_one_move") return t("{word} is not in the dictionary.", words);
  if (moves) return t("{word} is not one step from {from}.", words);
  return t("{word} won’t do: change exactly one letter of {from}.", words);
}
