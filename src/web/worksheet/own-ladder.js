// Judges a ladder that the teacher has typed.

import * as api from "../shared/api.js";
import { wordsIn } from "../shared/paste.js";
import { quoted, t } from "../shared/wording.js";
import { ALL_MOVES } from "./ladders.js";
import { soundMove, soundsOf } from "./sounds.js";

/** @import { Plan } from "./ladders.js" */

/**
 * Gives its words, or throws an error that says which is wrong.
 * @param {string} typed
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export async function ownLadder(typed, plan, signal) {
  const { dictionary, kind } = plan;
  const path = wordsIn(typed.normalize().toLowerCase());
  if (path.length < 3) throw new Error(t("Type three or more words, in their order."));
  if (kind === "sounds") return ownChain(path, plan, signal);
  const source = dictionary ? { dictionary } : { words: path };
  const moves = kind === "clued" ? ALL_MOVES : ["change"];
  const verdict = await api.check({ ...source, path, moves, allow_repeats: false }, signal);
  if (!verdict.error) return verdict.path;
  const { index, code } = verdict.error;
  const words = {
    word: quoted(path[index] ?? ""),
    from: quoted(path[index - 1] ?? ""),
    dictionary,
  };
  if (code === "not_one_move") throw new Error(t("{word} is not one step from {from}.", words));
  if (code === "repeated_word") throw new Error(t("{word} comes twice.", words));
  throw new Error(t("{word} is not in the {dictionary} dictionary.", words));
}

/**
 * @param {string[]} path
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
async function ownChain(path, plan, signal) {
  const sounds = await soundsOf(path, plan, signal);
  const split = path.map((word) => sounds.get(word) ?? []);
  if (split.slice(1).every((word, before) => soundMove(split[before] ?? [], word))) return path;
  throw new Error(
    t("Each word must be made of the chosen graphemes, and be one sound from the word before."),
  );
}
