// One attempt at a puzzle. The server judges every move; this keeps the score and words the news.

import * as api from "./api.js";
import { counted, quoted } from "./wording.js";

/** @import { Puzzle } from "./api.js" */
/** @typedef {{ text: string, tone?: "refused" | "moved" | "solved" }} News */

export class Game {
  hints = 0;
  isSolved = false;

  /**
   * @param {string} dictionary
   * @param {Puzzle} puzzle
   */
  constructor(dictionary, puzzle) {
    this.dictionary = dictionary;
    this.puzzle = puzzle;
    /** @type {string[]} */
    this.played = [];
  }

  get path() {
    return [this.puzzle.begin, ...this.played];
  }

  get word() {
    return this.played.at(-1) ?? this.puzzle.begin;
  }

  /**
   * @param {string} guess
   * @param {AbortSignal} signal
   * @returns {Promise<News>}
   */
  async play(guess, signal) {
    const { dictionary, puzzle } = this;
    const path = [...this.path, guess];
    const verdict = await api.check({ dictionary, path, end: puzzle.end }, signal);
    if (verdict.error) return { text: `${verdict.error.detail}.`, tone: "refused" };

    this.played.push(await api.spelling(dictionary, guess, signal));
    this.isSolved = verdict.complete;
    if (this.isSolved) return this.result();
    return { text: `Step ${this.played.length}: ${quoted(this.word)}.`, tone: "moved" };
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<News>}
   */
  async hint(signal) {
    const { dictionary, puzzle } = this;
    const { next, steps } = await api.hint(
      { dictionary, begin: this.word, end: puzzle.end },
      signal,
    );
    if (next === null || steps === null) return { text: "This is a dead end. Undo a move." };

    this.hints++;
    const advice = next === this.path.at(-2) ? "Undo, back to" : "Try";
    return { text: `${advice} ${quoted(next)}. The goal is ${counted(steps, "step")} away.` };
  }

  /** @returns {News} */
  undo() {
    this.played.pop();
    this.isSolved = false;
    return { text: `Back at ${quoted(this.word)}.` };
  }

  /** @returns {News} */
  restart() {
    this.played = [];
    this.hints = 0;
    return this.undo();
  }

  /** @returns {News} */
  result() {
    const steps = this.played.length;
    const overPar = steps - this.puzzle.steps;
    const help = this.hints > 0 ? ` with ${counted(this.hints, "hint")}` : "";
    const standing = overPar > 0 ? `${overPar} over par.` : "that’s par, and none is shorter!";
    return { text: `Solved in ${counted(steps, "step")}${help}: ${standing}`, tone: "solved" };
  }
}
