// Asks the server for the ladders of a worksheet.

import * as api from "../shared/api.js";
import { newestOf } from "./grapheme-field.js";
import { leastOverlapping } from "./overlap.js";

/**
 * What a teacher has asked for. `dictionary` is empty for "only my list", and `easier` is one to
 * try before it. `use` is "rungs", "ends" or "last".
 * @typedef {Record<"kind" | "dictionary" | "level" | "use" | "seed", string>} Choices
 * @typedef {Choices & { count: number, words: string[], graphemes?: string[], easier?: string }} Plan
 */

export const LEVELS = ["easy", "medium", "hard"];
export const MOST_LADDERS = 60;
export const ALL_MOVES = ["change", "add_remove", "anagram"];
/** Ladders are chosen among this many times as many, but no more than the server gives at once. */
const [SPARE, MOST_AT_ONCE] = [6, 100];
/** The lengths to try in a dictionary, the best for a sheet first. */
const LETTERS = [4, 5, 3, 6, 7, 8, 2];

/** @param {Plan} plan */
export const hasClues = ({ kind }) => kind === "clued" || kind === "sounds";

/** @param {string} level */
function chainRules(level) {
  if (level === "hard") return { steps: 8, letters: "3-5", moves: ALL_MOVES };
  if (level === "medium") return { steps: 6, letters: "3-4", moves: ALL_MOVES.slice(0, 2) };
  return { steps: 4, letters: "3-4", moves: ALL_MOVES.slice(0, 1) };
}

/**
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export async function chooseLadders(plan, signal) {
  // The links of the first release have no kind, and must give the ladders that they gave.
  if (!plan.kind) return shortest(plan, plan.count, signal);
  if (plan.use !== "last") return leastOverlapping(await candidates(plan, signal), plan.count);
  /** @type {string[][]} */
  const ladders = [];
  for (const word of lastWords(plan)) {
    ladders.push(...leastOverlapping(await endingOn(word, plan, signal), 1, ladders));
  }
  return ladders;
}

/** @param {Plan} plan */
export const lastWords = ({ words }) =>
  [...new Map(words.map((word) => [word.toLowerCase(), word])).values()].slice(0, MOST_LADDERS);

/**
 * Ladders that could stand in for `old`.
 * @param {Plan} plan
 * @param {string[]} old
 * @param {AbortSignal} signal
 */
export function standIns(plan, old, signal) {
  return plan.use === "last" ? endingOn(old.at(-1) ?? "", plan, signal) : candidates(plan, signal);
}

/**
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
async function candidates(plan, signal) {
  const { dictionary, words, level, seed, graphemes } = plan;
  const count = Math.min(SPARE * plan.count, MOST_AT_ONCE);
  if (!hasClues(plan)) return shortest(plan, count, signal);
  const { steps, letters, moves: own } = chainRules(level);
  const moves = graphemes ? own.filter((move) => move !== "anagram") : own;
  const list = words.length > 0 ? { common_words: words } : { letters };
  const source = dictionary ? { dictionary, ...list } : { words };
  return chains({ ...source, seed, moves, graphemes, count }, steps, plan.count, signal);
}

/**
 * Long words seldom have neighbours of their own length, so these may add and remove letters.
 * @param {string} end
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
async function endingOn(end, { dictionary, easier, words, level, seed }, signal) {
  const { steps, moves: own } = chainRules(level);
  // The short words are those that have clues.
  const short = [easier, dictionary].flatMap((name) =>
    name ? { dictionary: name, letters: "3-5" } : [],
  );
  const sources = dictionary ? [...short, { dictionary }] : [{ words }];
  const moves = [...new Set([...own, "add_remove"])];
  for (const source of sources) {
    const found = await chains({ ...source, seed, moves, end, count: SPARE }, steps, 1, signal);
    const clued = await withClues(found, dictionary, signal);
    if (clued.length > 0) return clued;
  }
  return [];
}

/**
 * Those whose rungs all have clues, the last aside. In a dictionary with no clues, the teacher writes them all.
 * @param {string[][]} paths
 * @param {string} dictionary
 * @param {AbortSignal} signal
 */
async function withClues(paths, dictionary, signal) {
  if (!dictionary) return paths;
  const clues = await api.cluesOf(dictionary, paths.flat(), signal);
  const clued = paths.filter((path) => path.slice(1, -1).every((word) => clues.get(word)));
  if (clued.length === paths.length) return clued;
  return (await api.dictionary(dictionary, signal)).clues ? clued : paths;
}

/**
 * The longest chains, of up to `most` steps, of which there are `enough`; or else all there are.
 * @param {{ graphemes?: string[], [field: string]: unknown }} fields
 * @param {number} most
 * @param {number} enough
 * @param {AbortSignal} signal
 */
async function chains(fields, most, enough, signal) {
  const found = [];
  for (let steps = most; steps >= 2 && found.length < enough; steps--) {
    const answer = await api.chains({ ...fields, steps }, signal);
    const paths = answer.chains.map(({ path }) => path);
    // A lesson practises what was taught last, if enough chains do.
    const newest = newestOf(fields.graphemes ?? []);
    const apt = paths.filter((path) =>
      path.some((word) => answer.sounds?.[word]?.some((one) => newest.includes(one))),
    );
    found.push(...(apt.length >= enough ? apt : paths));
  }
  return found;
}

/**
 * @param {Plan} plan
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function shortest({ dictionary, words, use, level, seed }, count, signal) {
  // As `ends`, a list's words may be of any length, and plurals too. A short list needs short
  // ladders. As the common words, they make every answer, and no pupil can do better with others.
  const rungs = use === "rungs" && { common_words: words };
  const list = {
    ends: words,
    steps: "2-12",
    ...(dictionary ? { dictionary, ...rungs } : { words }),
  };
  for (const source of words.length > 0
    ? [list]
    : LETTERS.map((letters) => ({ dictionary, letters }))) {
    const { puzzles } = await api.puzzles({ seed, level, count, ...source }, signal);
    if (puzzles.length > 0) return puzzles.map(({ path }) => path);
  }
  return [];
}
