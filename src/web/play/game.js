// One player's game of one puzzle. The server judges every move; this keeps the score, stores it
// and words the news.

import * as api from "../shared/api.js";
import { counted, quoted } from "../shared/wording.js";
import { judge, meanings } from "./moves.js";
import { load, loadAll, save } from "./store.js";

/** @import { DailyPuzzle } from "./daily.js" */
/**
 * @typedef {{ text: string, tone?: "refused" | "moved" | "solved", choices?: string[] }} News
 * @typedef {{ steps: number, hints: number }} Result
 * @typedef {{ dictionary: string, begin: string, end: string, date: string }} Ends
 */

/**
 * A key has the date, so that a pair that comes again is a new game. Older keys have none, and
 * serve until the day that they were last played.
 * @param {Ends} ends
 */
function keyOf({ dictionary, begin, end, date }) {
  const undated = `game/${JSON.stringify([dictionary, begin, end])}`;
  const dated = `game/${JSON.stringify([dictionary, begin, end, date])}`;
  return !load(dated) && date <= load(undated)?.puzzle?.date ? undated : dated;
}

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
  /**
   * The words whose clues have been given as hints.
   * @type {string[]}
   */
  nudges = [];
  /**
   * What the player was shown on giving up.
   * @type {string[] | undefined}
   */
  solution;
  /** @type {Map<string, string>} */
  clues = new Map();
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
    const { played, hints, nudges = [], solution, isSolved, result } = record;
    Object.assign(this, { played, hints, nudges, solution, isSolved, result });
  }

  #store() {
    const { puzzle, played, hints, nudges, solution, isSolved, result } = this;
    save(keyOf(puzzle), {
      puzzle,
      played,
      hints,
      nudges,
      solution,
      isSolved,
      result,
      savedAt: Date.now(),
    });
  }

  get path() {
    return [this.puzzle.begin, ...this.played];
  }

  get word() {
    return this.played.at(-1) ?? this.puzzle.begin;
  }

  get isOver() {
    return this.isSolved || this.solution !== undefined;
  }

  /** A word's clue and then the word itself count as one. */
  get hintCount() {
    return new Set([...this.hints, ...this.nudges]).size;
  }

  /** The game can be played without them, so a failure is passed over. */
  async fetchClues() {
    const words = [...this.path, this.puzzle.end, ...(this.solution ?? [])];
    const unknown = words.filter((word) => !this.clues.has(word));
    const clues = await api.cluesOf(this.puzzle.dictionary, unknown).catch(() => []);
    for (const [word, clue] of clues) this.clues.set(word, clue);
  }

  /**
   * @param {string} typed
   * @param {boolean} [isExact] whether the player chose it among its spellings
   * @returns {Promise<News>}
   */
  async play(typed, isExact) {
    if (this.isOver) return this.standing();
    if (typed === "") return { text: "Type a word first.", tone: "refused" };
    const choices = isExact ? [] : await meanings(this.puzzle, this.word, typed);
    if (choices.length > 1) return { text: "Which word do you mean?", choices };
    const move = await judge(this.puzzle, this.word, choices[0] ?? typed);
    if (typeof move === "string") return { text: move, tone: "refused" };

    this.played.push(move.word);
    this.clues.set(move.word, move.clue);
    this.isSolved = move.isGoal;
    if (this.isSolved) this.result ??= { steps: this.played.length, hints: this.hintCount };
    this.#store();
    if (this.isSolved) return this.standing();
    return { text: `Step ${this.played.length}: ${quoted(this.word)}.`, tone: "moved" };
  }

  /** @returns {Promise<News>} */
  async giveUp() {
    if (this.isOver || this.result) return this.standing();
    const { dictionary, begin, end } = this.puzzle;
    this.solution = (await api.ladder({ dictionary, begin, end })).path;
    this.#store();
    await this.fetchClues();
    return this.standing();
  }

  /** @returns {Promise<News>} */
  async hint() {
    if (this.isOver) return this.standing();
    const { dictionary, end } = this.puzzle;
    const answer = await api.ladder({
      dictionary,
      begin: this.word,
      end,
      prefer: "common",
      clues: true,
    });
    const { path } = answer;
    const next = path[1];
    if (next === undefined) {
      const cause = this.played.length > 0 ? "Undo a move." : "The word list has changed.";
      return { text: `No way leads on from here. ${cause}` };
    }
    const [clue, isBack] = [api.cluesIn(answer, path).get(next), next === this.path.at(-2)];
    if (clue && !isBack && ![...this.nudges, ...this.hints].includes(next)) {
      this.nudges.push(next);
      this.#store();
      return { text: `A clue to the next word: ${clue}. Ask again for the word itself.` };
    }
    if (!this.hints.includes(next)) this.hints.push(next);
    this.#store();
    const advice = isBack ? "Undo, back to" : "Try";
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
    if (this.solution) return { text: "You gave up, so this one counts as not solved." };
    if (!this.isSolved || !this.result) return { text: "" };
    const now = this.describe({ steps: this.played.length, hints: this.hintCount });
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
