// Draws a game: the ladder so far, the score, and the controls that apply.

import { pointAt } from "../shared/address.js";
import { byId, html, smallButton } from "../shared/dom.js";
import { addClues, ladderOf, rungsAhead, rungsOf } from "../shared/tiles.js";
import { counted } from "../shared/wording.js";

/** @import { Game, News } from "./game.js" */

const parts = ["game", "move", "after"].map((id) => byId(id, HTMLElement));
const solutions = byId("solutions-link", HTMLAnchorElement);
const spellings = byId("spellings", HTMLElement);
const status = byId("play-status", HTMLElement);

/**
 * @param {Game} game
 * @param {News} news
 * @param {(word: string) => void} choose plays one of the words that the news offers
 */
export function drawBoard(game, news, choose) {
  const { played, hintCount, isOver, solution, clues } = game;
  const { dictionary, begin, end, par } = game.puzzle;

  const rungs = addClues(rungsOf(game.path), game.path, clues);
  if (news.tone === "moved" || news.tone === "solved") rungs.at(-1)?.classList.add("newest");
  if (!isOver) rungs.push(...addClues(rungsAhead(end), ["", end], clues));
  byId("board", HTMLElement).replaceChildren(ladderOf(rungs));
  const shown = solution?.length ? [ladderOf(addClues(rungsOf(solution), solution, clues))] : [];
  byId("solution", HTMLElement).replaceChildren(
    ...(shown.length > 0 ? [html("h3", {}, ["A solution"]), ...shown] : []),
  );
  byId("solution", HTMLElement).hidden = shown.length === 0;

  byId("task", HTMLElement).replaceChildren(
    "Get from ",
    html("b", {}, [begin]),
    " to ",
    html("b", {}, [end]),
    ". Change one letter at a time, making a word at every step.",
  );
  byId("par", HTMLElement).textContent = `Par is ${par}: no ladder has fewer steps.`;
  const help = hintCount > 0 ? ` · ${counted(hintCount, "hint")}` : "";
  byId("score", HTMLElement).textContent = `${counted(played.length, "step")} · par ${par}${help}`;
  byId("guess-row", HTMLElement).hidden = isOver;
  byId("hint", HTMLButtonElement).disabled = isOver;
  byId("give-up", HTMLButtonElement).hidden = isOver || game.result !== undefined;
  for (const id of ["undo", "restart"]) {
    byId(id, HTMLButtonElement).disabled = played.length === 0 || solution !== undefined;
  }
  pointAt(solutions, { view: "solve", fields: { begin, end, dictionary } });
  byId("copy-result", HTMLElement).hidden = !game.result;
  solutions.hidden = !game.result && !solution;
  for (const part of parts) part.hidden = false;
  announce(news);
  spellings.append(...(news.choices ?? []).map((word) => smallButton(word, () => choose(word))));
  spellings.hidden = !news.choices;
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
  spellings.replaceChildren();
  spellings.hidden = true;
}
