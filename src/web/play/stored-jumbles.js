// A jumble's record, and what follows from it.

import { load, loadAll } from "../shared/store.js";
import { counted, t } from "../shared/wording.js";

/**
 * `order` has the positions in `path` as the rungs now stand. `found` has those that are solved,
 * and `shown` those among them that were given away.
 * @typedef {{ path: string[], clues: string[], order: number[], found: number[], shown: number[] }} Jumble
 * @typedef {{ dictionary: string, date: string }} Day
 */

/** @param {Day} day */
export const keyOf = ({ dictionary, date }) => `jumble/${dictionary}/${date}`;

/** @param {any} record */
export function isWholeJumble(record) {
  const { path, clues, order, found, shown } = record ?? {};
  return [path, clues, order, found, shown].every(Array.isArray);
}

/**
 * @param {Day} day
 * @returns {Jumble | undefined}
 */
export function storedJumble(day) {
  const record = load(keyOf(day));
  return isWholeJumble(record) ? record : undefined;
}

/**
 * Every one that has been begun, the latest first.
 * @returns {{ day: Day, jumble: Jumble }[]}
 */
export function storedJumbles() {
  const whole = [...loadAll("jumble/")].filter(([, record]) => isWholeJumble(record));
  const all = whole.map(([key, jumble]) => {
    const [, dictionary = "", date = ""] = key.split("/");
    return { day: { dictionary, date }, jumble };
  });
  return all.sort((a, b) => b.day.date.localeCompare(a.day.date));
}

/**
 * Only neighbours in a `unique` chain are one move apart, so no other order is a ladder.
 * @param {number[]} order
 */
export function isInOrder(order) {
  return order.slice(1).every((rung, above) => Math.abs(rung - (order[above] ?? 0)) === 1);
}

/** @param {Jumble} jumble */
export const isSolved = ({ order, found }) => found.length === order.length && isInOrder(order);

/** @param {Jumble} jumble one that is solved */
export function describeJumble({ shown }) {
  if (shown.length === 0) return t("Solved");
  return t("Solved with {words} shown", { words: counted(shown.length, "word") });
}
