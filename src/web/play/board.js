// Draws a game: the ladder so far, the score, and the controls that apply.

import { pointAt } from "../shared/address.js";
import { byId, html } from "../shared/dom.js";
import { ladderOf, rungsAhead, rungsOf } from "../shared/tiles.js";
import { counted } from "../shared/wording.js";

/** @import { Game, News } from "./game.js" */

const parts = ["game", "move", "after"].map((id) => byId(id, HTMLElement));
const solutions = byId("solutions-link", HTMLAnchorElement);
const status = byId("play-status", HTMLElement);

/**
 * @param {Game} game
 * @param {News} news
 */
export function drawBoard(game, news) {
  const { played, hints, isSolved } = game;
  const { dictionary, begin, end, par } = game.puzzle;

  const rungs = rungsOf(game.path);
  if (news.tone === "moved" || news.tone === "solved") rungs.at(-1)?.classList.add("newest");
  if (!isSolved) rungs.push(...rungsAhead(end));
  byId("board", HTMLElement).replaceChildren(ladderOf(rungs));

  byId("task", HTMLElement).replaceChildren(
    "Get from ",
    html("b", {}, [begin]),
    " to ",
    html("b", {}, [end]),
    ". Change one letter at a time, making a word at every step.",
  );
  byId("par", HTMLElement).textContent = `Par is ${par}: no ladder has fewer steps.`;
  const help = hints.length > 0 ? ` · ${counted(hints.length, "hint")}` : "";
  byId("score", HTMLElement).textContent = `${counted(played.length, "step")} · par ${par}${help}`;
  byId("guess-row", HTMLElement).hidden = isSolved;
  byId("hint", HTMLButtonElement).disabled = isSolved;
  byId("undo", HTMLButtonElement).disabled = played.length === 0;
  byId("restart", HTMLButtonElement).disabled = played.length === 0;
  pointAt(solutions, { view: "solve", fields: { begin, end, dictionary } });
  byId("copy-result", HTMLElement).hidden = solutions.hidden = !game.result;
  for (const part of parts) part.hidden = false;
  announce(news);
}

/** @param {string} text what to say in place of a game */
export function hideBoard(text) {
  for (const part of parts) part.hidden = true;
  announce({ text });
}

/** @param {News} news */
export function announce({ text, tone }) {
  status.textContent = text;
  status.dataset.tone = tone ?? "";
}
