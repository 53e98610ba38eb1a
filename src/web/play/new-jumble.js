// Asks the server for the chain of a day's jumble.

import * as api from "../shared/api.js";
import { isInOrder } from "./stored-jumbles.js";

/** @import { Day } from "./stored-jumbles.js" */

const STEPS = 5;

/**
 * @param {Day} day
 * @param {AbortSignal} signal
 */
export async function newJumble({ dictionary, date }, signal) {
  for (const letters of ["4", "3-8"]) {
    const rules = { letters, steps: STEPS, unique: true };
    const answer = await api.chains(
      { dictionary, seed: date, ...rules, count: 10, clues: true },
      signal,
    );
    for (const { path } of answer.chains) {
      const clues = [...api.cluesIn(answer, path).values()];
      // The order of the clues has nothing to do with the chain's, and is the same for everyone.
      const order = [...path.keys()].sort((a, b) => (String(clues[a]) < String(clues[b]) ? -1 : 1));
      if (clues.every(Boolean) && !isInOrder(order))
        return { path, clues, order, found: [], shown: [] };
    }
  }
  return undefined;
}
