// One player's game of one puzzle. The server judges every move; this keeps the score, stores it
// and words the news.

import * as api from "../shared/api.js";
import { plainTiles } from "../shared/letters.js";
import { load, loadAll, save } from "./store.js";
import { counted, quoted } from "../shared/wording.js";

/** @import { DailyPuzzle } from "./daily.js" */
/**
 * @typedef {{ text: string, tone?: "refused" | "moved" | "solved" }} News
 * @typedef {{ steps: number, hints: number }} Result
 * @typedef {{ dictionary: string, begin: string, end: string }} Ends
 */

/** @param {Ends} ends */
const keyOf = ({ dictionary, begin, end }) => `game/${JSON.stringify([dictionary, begin, end])}`;

/** @param {any} record */
const isWhole = (record) =>
  typeof record?.puzzle?.end === "string" && [record.played, record.hints].every(Array.isArray);

/**
 * @param {Ends} ends
 * @returns {DailyPuzzle | undefined}
 */
export function storedPuzzle(ends) {
  return [load(keyOf(ends))].find(isWhole)?.puzzle;
}

/** Every game that has been begun, the last played first. */
export function storedGames() {
  const records = loadAll("game/").filter(isWhole);
  return records.sort((a, b) => b.savedAt - a.savedAt).map(({ puzzle }) => new Game(puzzle));
}

export class Game {
  /** @type {string[]} */
  played = [];
  /**
   * The words that hints have given away. Seeing one again is no new hint, and none is forgotten.
   * @type {string[]}
   */
  hints = [];
  isSolved = false;
  /**
   * That of the first solution. After it the player knows a way, so it is the one that stands.
   * @type {Result | undefined}
   */
  result;

  /** @param {DailyPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.catchUp();
  }

  /** Another tab may have played since. */
  catchUp() {
    const record = load(keyOf(this.puzzle));
    if (!isWhole(record)) return;
    const { played, hints, isSolved, result } = record;
    Object.assign(this, { played, hints, isSolved, result });
  }

  #store() {
    const { puzzle, played, hints, isSolved, result } = this;
    save(keyOf(puzzle), { puzzle, played, hints, isSolved, result, savedAt: Date.now() });
  }

  get path() {
    return [this.puzzle.begin, ...this.played];
  }

  get word() {
    return this.played.at(-1) ?? this.puzzle.begin;
  }

  /**
   * @param {string} guess
   * @returns {Promise<News>}
   */
  async play(guess) {
    if (this.isSolved) return this.standing();
    if (guess === "") return { text: "Type a word first.", tone: "refused" };
    const { dictionary, end } = this.puzzle;
    // Only this move is judged, and the goal is always a word, whatever has left the list since.
    const rules = guess.toLowerCase() === end.toLowerCase() ? { words: [end] } : { dictionary };
    const [verdict, spelled] = await Promise.all([
      api.check({ ...rules, path: [this.word, guess], end }),
      // The first layer is the word as the dictionary spells it, whose rules may fold accents.
      api.layers({ dictionary, begin: guess, max_steps: 0 }),
    ]);
    if (verdict.error) return { text: this.#whyNot(guess, verdict.error.code), tone: "refused" };

    this.played.push(spelled.layers[0]?.[0] ?? guess);
    this.isSolved = verdict.complete;
    if (this.isSolved) this.result ??= { steps: this.played.length, hints: this.hints.length };
    this.#store();
    if (this.isSolved) return this.standing();
    return { text: `Step ${this.played.length}: ${quoted(this.word)}.`, tone: "moved" };
  }

  /**
   * @param {string} guess
   * @param {string} code
   */
  #whyNot(guess, code) {
    const letters = plainTiles(this.word).length;
    if (plainTiles(guess).length !== letters) {
      return `${quoted(guess)} won’t fit: each word has ${counted(letters, "letter")}.`;
    }
    if (code === "not_one_move") {
      return `${quoted(guess)} won’t do: change exactly one letter of ${quoted(this.word)}.`;
    }
    return `${quoted(guess)} is not in the dictionary.`;
  }

  /** @returns {Promise<News>} */
  async hint() {
    if (this.isSolved) return this.standing();
    const { dictionary, end } = this.puzzle;
    const { path } = await api.ladder({ dictionary, begin: this.word, end, prefer: "common" });
    const next = path[1];
    if (next === undefined) {
      const cause = this.played.length > 0 ? "Undo a move." : "The word list has changed.";
      return { text: `No way leads on from here. ${cause}` };
    }
    if (!this.hints.includes(next)) this.hints.push(next);
    this.#store();
    const advice = next === this.path.at(-2) ? "Undo, back to" : "Try";
    const distance = counted(path.length - 1, "step");
    return { text: `${advice} ${quoted(next)}. That way, the goal is ${distance} away.` };
  }

  /**
   * @param {number} [moves]
   * @returns {News}
   */
  undo(moves = 1) {
    this.played = this.played.slice(0, -moves);
    this.isSolved = false;
    this.#store();
    return { text: `Back at ${quoted(this.word)}.` };
  }

  /** @returns {News} */
  standing() {
    if (!this.isSolved || !this.result) return { text: "" };
    const now = this.describe({ steps: this.played.length, hints: this.hints.length });
    const first = this.describe(this.result);
    const text =
      now === first
        ? `Solved in ${now}.`
        : `Solved again in ${now}. Your first result stands: ${first}.`;
    return { text, tone: "solved" };
  }

  /**
   * "6 steps with 1 hint, 2 over par".
   * @param {Result} result
   */
  describe({ steps, hints }) {
    const over = steps - this.puzzle.par;
    const help = hints > 0 ? ` with ${counted(hints, "hint")}` : "";
    const par =
      over === 0 ? "right on par" : `${Math.abs(over)} ${over > 0 ? "over" : "under"} par`;
    return `${counted(steps, "step")}${help}, ${par}`;
  }
}
