// Judges a ladder that the teacher has typed.

import * as api from "../shared/api.js";
import { wordsIn } from "../shared/paste.js";
import { quoted } from "../shared/wording.js";
import { ALL_MOVES } from "./ladders.js";

/**
 * Gives its words, or throws an error that says which is wrong.
 * @param {string} typed
 * @param {import("./ladders.js").Plan} plan
 * @param {AbortSignal} signal
 */
export async function ownLadder(typed, { dictionary, kind }, signal) {
  const path = wordsIn(typed.normalize().toLowerCase());
  if (path.length < 3) throw new Error("Type three or more words, in their order.");
  const source = dictionary ? { dictionary } : { words: path };
  const moves = kind === "clued" ? ALL_MOVES : ["change"];
  const { error } = await api.check({ ...source, path, moves, allow_repeats: false }, signal);
  if (!error) return path;
  const [before, word] = [error.index - 1, error.index].map((index) => quoted(path[index] ?? ""));
  const why = { not_one_move: `is not one step from ${before}`, repeated_word: "comes twice" }[
    error.code
  ];
  throw new Error(`${word} ${why ?? `is not in the ${dictionary} dictionary`}.`);
}
