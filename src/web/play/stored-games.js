// Where a game is stored, and what its record holds.

import { load, loadAll } from "../shared/store.js";

/** @import { DailyPuzzle } from "./daily.js" */
/**
 * `on` is the day that it was solved. The first releases didn't store that.
 * @typedef {{ steps: number, hints: number, on?: string }} Result
 * @typedef {{ dictionary: string, begin: string, end: string, date: string, moves?: string[] }} Ends
 *
 * @typedef {object} Progress
 * @property {string[]} played
 * @property {boolean} isSolved
 * @property {string[]} hints the words that hints have given away. None is forgotten
 * @property {string[]} nudges the words whose clues have been given as hints
 * @property {{ from: string, clue: string }} [lastClue] the last of those clues, and where the player stood
 * @property {{ played: string[], isSolved: boolean }} [cleared] what starting again took away
 * @property {string[]} [solution] what the player was shown on giving up
 * @property {Result} [result] that of the first solution. After it the player knows a way, so it stands
 */

/**
 * A key has the date, so that a pair that comes again is a new game. Older keys have none, and
 * serve until the day that they were last played.
 * @param {Ends} ends
 */
export function keyOf({ dictionary, begin, end, date, moves = [] }) {
  const undated = `game/${JSON.stringify([dictionary, begin, end, ...moves])}`;
  const dated = `game/${JSON.stringify([dictionary, begin, end, date, ...moves])}`;
  return !load(dated) && date <= load(undated)?.puzzle?.date ? undated : dated;
}

/** @param {any} record */
export function isWholeGame(record) {
  const { puzzle, played, hints } = record ?? {};
  const hasEnds = [puzzle?.begin, puzzle?.end].every((word) => typeof word === "string");
  return hasEnds && [played, hints].every(Array.isArray);
}

/**
 * @param {Ends} ends
 * @returns {DailyPuzzle | undefined}
 */
export function storedPuzzle(ends) {
  const record = load(keyOf(ends));
  return isWholeGame(record) ? record.puzzle : undefined;
}

/**
 * @param {Ends} ends
 * @returns {Progress}
 */
export function storedProgress(ends) {
  const record = load(keyOf(ends));
  const none = { played: [], isSolved: false, hints: [], nudges: [] };
  return isWholeGame(record) ? { ...none, ...record } : none;
}

/**
 * Those of every game that has been begun, the last played first.
 * @returns {DailyPuzzle[]}
 */
export function storedPuzzles() {
  const records = [...loadAll("game/").values()].filter(isWholeGame);
  return records.sort((a, b) => b.savedAt - a.savedAt).map(({ puzzle }) => puzzle);
}
