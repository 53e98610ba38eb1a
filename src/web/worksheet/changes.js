// Works out what an edit of the ladders changes in a sheet. Nothing is changed here.

import { t } from "../shared/wording.js";
import { standIns } from "./ladders.js";
import { fetchClues, fetchSounds } from "./making.js";
import { leastOverlapping } from "./overlap.js";
import { ownLadder } from "./own-ladder.js";
import { newSeed } from "./sheet-form.js";

/** @import { Sheet } from "./making.js" */
/**
 * @typedef {Partial<Sheet> & { news?: string }} Change
 * @typedef {() => Sheet} Current gives the sheet as it is now, since the teacher may type during a wait
 */

/**
 * Puts `added` in the place of the ladder `old`, or last.
 * @param {string[] | undefined} old
 * @param {string[][]} added
 * @param {Current} current
 * @param {AbortSignal} signal
 */
async function replace(old, added, current, signal) {
  const { plan } = current();
  const [clues, sounds] = await Promise.all([
    fetchClues(added, plan, signal),
    fetchSounds(added, plan, signal),
  ]);
  const { content, before, clues: known } = current();
  const ladders = old
    ? content.ladders.flatMap((path) => (path === old ? added : [path]))
    : [...content.ladders, ...added];
  return {
    content: { ...content, ladders, sounds: new Map([...content.sounds, ...sounds]) },
    clues: new Map([...known, ...clues]),
    before: [...before, content.ladders],
  };
}

/** @type {(typed: string, current: Current, signal: AbortSignal) => Promise<Change>} */
export async function addOwn(typed, current, signal) {
  const path = await ownLadder(typed, current().plan, signal);
  const change = await replace(undefined, [path], current, signal);
  const content = { ...change.content, own: [...change.content.own, path] };
  return {
    ...change,
    content,
    news: t("It is added as ladder {number}.", { number: content.ladders.length }),
  };
}

/** @type {(old: string[], current: Current, signal: AbortSignal) => Promise<Change>} */
export async function swap(old, current, signal) {
  const { plan, content, before } = current();
  const number = content.ladders.indexOf(old) + 1;
  if (number === 0) return {};
  const taken = new Set(
    content.ladders.flatMap((path) => [String(path), String(path.toReversed())]),
  );
  const all = await standIns({ ...plan, seed: newSeed() }, old, signal);
  const others = all.filter((path) => !taken.has(String(path)));
  // Those that the teacher has turned down count as on the sheet, so that they don't come back.
  const added = leastOverlapping(others, 1, [...new Set([...content.ladders, ...before.flat()])]);
  if (added.length === 0) throw new Error(t("There is no other ladder to put in its place."));
  const change = await replace(old, added, current, signal);
  return { ...change, news: t("Ladder {number} is swapped.", { number }) };
}

/** @type {(old: string[], current: Current, signal: AbortSignal) => Promise<Change>} */
export async function remove(old, current, signal) {
  const number = current().content.ladders.indexOf(old) + 1;
  if (number === 0) return {};
  const change = await replace(old, [], current, signal);
  return { ...change, news: t("Ladder {number} is removed.", { number }) };
}

/** @type {(sheet: Sheet) => Change} */
export function undo({ content, before }) {
  const ladders = before.at(-1) ?? content.ladders;
  return {
    content: { ...content, ladders },
    before: before.slice(0, -1),
    news: t("It is undone."),
  };
}
