// One player's game of one puzzle. The server judges every move; this keeps the score and words the news.
//
// The stored record is the game's only state. Another tab may change it while the server answers, so
// each action reads it again afterwards.

import * as api from "../shared/api.js";
import { save } from "../shared/store.js";
import { counted, quoted, t } from "../shared/wording.js";
import { today } from "./days.js";
import { judge } from "./moves.js";
import { keyOf, storedProgress } from "./stored-games.js";

/** @import { DailyPuzzle } from "./daily.js" */
/** @import { Progress, Result } from "./stored-games.js" */
/** @typedef {{ text: string, tone?: "refused" | "moved" | "solved" }} News */

export class Game {
  /** @type {Map<string, string>} */
  clues = new Map();

  /** @param {DailyPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
  }

  get progress() {
    return storedProgress(this.puzzle);
  }

  /** @param {Partial<Progress>} change */
  #store(change) {
    const { puzzle, progress } = this;
    save(keyOf(puzzle), { ...progress, ...change, puzzle, savedAt: Date.now() });
  }

  get path() {
    return [this.puzzle.begin, ...this.progress.played];
  }

  get word() {
    return this.path.at(-1) ?? "";
  }

  get isOver() {
    const { isSolved, solution } = this.progress;
    return isSolved || solution !== undefined;
  }

  /** A word's clue and then the word itself count as one. */
  get hintCount() {
    const { hints, nudges } = this.progress;
    return new Set([...hints, ...nudges]).size;
  }

  /**
   * Whether an answer about this path still applies.
   * @param {string[]} path
   */
  #standsOn(path) {
    return !this.isOver && JSON.stringify(this.path) === JSON.stringify(path);
  }

  /** The game can be played without them, so a failure is passed over. */
  async fetchClues() {
    const words = [...this.path, this.puzzle.end, ...(this.progress.solution ?? [])];
    const unknown = words.filter((word) => !this.clues.has(word));
    const clues = await api.cluesOf(this.puzzle.dictionary, unknown).catch(() => []);
    for (const [word, clue] of clues) this.clues.set(word, clue);
  }

  /**
   * @param {string} typed
   * @returns {Promise<News>}
   */
  async play(typed) {
    if (this.isOver) return this.standing();
    if (typed === "") return { text: t("Type a word first."), tone: "refused" };
    const { path } = this;
    const move = await judge(this.puzzle, path, typed);
    if (!this.#standsOn(path)) return this.standing();
    if (typeof move === "string") return { text: move, tone: "refused" };

    const played = move.path.slice(1);
    let { result } = this.progress;
    if (move.isSolved) result ??= { steps: played.length, hints: this.hintCount, on: today() };
    this.#store({ played, isSolved: move.isSolved, result, cleared: undefined });
    if (move.isSolved) return this.standing();
    const text = t("Step {number}: {word}.", { number: played.length, word: quoted(this.word) });
    return { text, tone: "moved" };
  }

  /** @returns {Promise<News>} */
  async giveUp() {
    const { dictionary, begin, end, moves } = this.puzzle;
    const { path } = await api.ladder({ dictionary, begin, end, moves });
    if (!this.isOver && !this.progress.result) this.#store({ solution: path });
    return this.standing();
  }

  /** @returns {Promise<News>} */
  async hint() {
    const { path, word: from } = this;
    const { dictionary, end, moves } = this.puzzle;
    const answer = await api.ladder({
      dictionary,
      begin: from,
      end,
      moves,
      prefer: "common",
      clues: true,
    });
    if (!this.#standsOn(path)) return this.standing();
    const next = answer.path[1];
    if (next === undefined) {
      const cause = path.length > 1 ? t("Undo a move.") : t("The word list has changed.");
      return { text: `${t("No way leads on from here.")} ${cause}` };
    }

    const { hints, nudges } = this.progress;
    const clue = api.cluesIn(answer, answer.path).get(next);
    const isBack = next === path.at(-2);
    if (clue && !isBack && ![...nudges, ...hints].includes(next)) {
      this.#store({ nudges: [...nudges, next], lastClue: { from, clue } });
      return {
        text: t("A clue to the next word: {clue}. Ask again for the word itself.", { clue }),
      };
    }
    this.#store({ hints: [...new Set([...hints, next])] });
    const word = quoted(next);
    const advice = isBack ? t("Undo, back to {word}.", { word }) : t("Try {word}.", { word });
    const steps = counted(answer.path.length - 1, "step");
    return { text: `${advice} ${t("That way, the goal is {steps} away.", { steps })}` };
  }

  /** Takes back the last move, or a new start. */
  undo() {
    const { played, cleared } = this.progress;
    return this.#goBack({
      played: played.slice(0, -1),
      isSolved: false,
      ...cleared,
      cleared: undefined,
    });
  }

  startAgain() {
    const { played, isSolved } = this.progress;
    if (played.length === 0) return this.standing();
    return this.#goBack({ played: [], isSolved: false, cleared: { played, isSolved } });
  }

  /**
   * @param {Partial<Progress>} change
   * @returns {News}
   */
  #goBack(change) {
    this.#store(change);
    if (this.isOver) return this.standing();
    return { text: t("Back at {word}.", { word: quoted(this.word) }) };
  }

  /** @returns {News} */
  standing() {
    const { played, isSolved, result, solution } = this.progress;
    if (solution) return { text: t("You gave up, so this one counts as not solved.") };
    if (!isSolved || !result) return { text: "" };
    const now = this.describe({ steps: played.length, hints: this.hintCount });
    const first = this.describe(result);
    const text =
      now === first
        ? t("Solved in {now}.", { now })
        : t("Solved again in {now}. Your first result stands: {first}.", { now, first });
    return { text, tone: "solved" };
  }

  /**
   * "6 steps with 1 hint, 2 over par".
   * @param {Result} result
   */
  describe({ steps, hints }) {
    const over = steps - this.puzzle.par;
    const parts = { steps: counted(steps, "step"), hints: counted(hints, "hint") };
    const score = hints > 0 ? t("{steps} with {hints}", parts) : parts.steps;
    if (over === 0) return t("{score}, right on par", { score });
    return over > 0
      ? t("{score}, {count} over par", { score, count: over })
      : t("{score}, {count} under par", { score, count: -over });
  }
}
