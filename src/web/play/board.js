// Draws a game: the ladder so far, the score, and the controls that apply.

import { pointAt } from "../shared/address.js";
import { byId, html } from "../shared/dom.js";
import { addClues, ladderOf, rungsAhead, rungsOf } from "../shared/tiles.js";
import { counted, phrase, t } from "../shared/wording.js";
import { movesField } from "./daily.js";

/** @import { DailyPuzzle } from "./daily.js" */
/** @import { Game, News } from "./game.js" */

const parts = ["game", "move", "after"].map((id) => byId(id, HTMLElement));
const solutions = byId("solutions-link", HTMLAnchorElement);
const status = byId("play-status", HTMLElement);

/** @type {Record<string, string>} */
const MOVES = {
  change: t("change a letter"),
  add_remove: t("add or remove a letter"),
  anagram: t("rearrange the letters"),
};

/**
 * @param {Game} game
 * @param {News} news
 */
export function drawBoard(game, news) {
  const { puzzle, path, hintCount, isOver, clues } = game;
  const { played, solution, result, cleared, lastClue } = game.progress;
  const { dictionary, begin, end, par } = puzzle;

  const rungs = addClues(rungsOf(path, end), path, clues);
  if (news.tone === "moved" || news.tone === "solved") rungs.at(-1)?.classList.add("newest");
  const hinted = lastClue?.from === game.word ? lastClue.clue : "";
  if (!isOver) rungs.push(...addClues(rungsAhead(end), ["", end], new Map(clues).set("", hinted)));
  byId("board", HTMLElement).replaceChildren(ladderOf(rungs));
  const shown = solution?.length ? [ladderOf(addClues(rungsOf(solution), solution, clues))] : [];
  byId("solution", HTMLElement).replaceChildren(html("h3", {}, [t("A solution")]), ...shown);
  byId("solution", HTMLElement).hidden = shown.length === 0;

  byId("task", HTMLElement).replaceChildren(...taskOf(puzzle));
  byId("par", HTMLElement).textContent = t("Par is {par}: no ladder has fewer steps.", { par });
  const help = hintCount > 0 ? ` · ${counted(hintCount, "hint")}` : "";
  byId("score", HTMLElement).textContent = `${counted(played.length, "step")} · par ${par}${help}`;
  byId("guess-row", HTMLElement).hidden = isOver;
  byId("hint", HTMLButtonElement).disabled = isOver;
  byId("give-up", HTMLButtonElement).hidden = isOver || result !== undefined;
  const isAtStart = played.length === 0;
  byId("undo", HTMLButtonElement).disabled = (isAtStart && !cleared) || solution !== undefined;
  byId("restart", HTMLButtonElement).disabled = isAtStart || solution !== undefined;
  pointAt(solutions, { view: "solve", fields: { begin, end, dictionary, ...movesField(puzzle) } });
  byId("copy-result", HTMLElement).hidden = !result;
  solutions.hidden = !result && !solution;
  for (const part of parts) part.hidden = false;
  announce(news);
}

/** @param {DailyPuzzle} puzzle */
function taskOf({ begin, end, moves }) {
  const ends = { begin: html("b", {}, [begin]), end: html("b", {}, [end]) };
  const rule = moves
    ? t("Make a word at every step. You may: {moves}.", {
        moves: moves.map((move) => MOVES[move]).join("; "),
      })
    : t("Change one letter at a time, making a word at every step.");
  return [...phrase("Get from {begin} to {end}.", ends), " ", rule];
}

/** @param {string} text what to say in place of a game */
export function hideBoard(text) {
  for (const part of parts) part.hidden = true;
  byId("solution", HTMLElement).hidden = true;
  announce({ text });
}

/** @param {News} news */
export function announce({ text, tone }) {
  status.textContent = text;
  status.dataset.tone = tone ?? "";
}
