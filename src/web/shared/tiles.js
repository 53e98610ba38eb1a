// Draws a ladder as rows of letter tiles.

import { html } from "./dom.js";
import { describeMove, plainTiles } from "./letters.js";
import { t } from "./wording.js";

/** @import { Move } from "./letters.js" */

/** @param {HTMLLIElement[]} rungs */
export function ladderOf(rungs) {
  const ladder = html("ol", { class: "ladder", "aria-label": t("Ladder") }, rungs);
  const widths = rungs.map((item) => item.querySelectorAll(".tile").length);
  ladder.style.setProperty("--letters", String(Math.max(...widths)));
  return ladder;
}

/**
 * A rung for each word, with the move that led to it marked.
 * @param {string[]} path
 * @param {string} [goal] marks the letters that match this word's too
 */
export function rungsOf(path, goal = "") {
  return path.map((word, index) => {
    const previous = path[index - 1];
    const start = { tiles: plainTiles(word), caption: t("start") };
    const move = previous === undefined ? start : describeMove(previous, word);
    return rung("rung", word, withMatches(move, goal));
  });
}

/**
 * @param {Move} move
 * @param {string} goal
 * @returns {Move}
 */
function withMatches({ tiles, caption }, goal) {
  const wanted = plainTiles(goal);
  const own = tiles.filter(({ mark }) => mark !== "removed");
  const matches = own.filter(({ letter }, place) => letter === wanted[place]?.letter);
  if (matches.length === 0) return { tiles, caption };
  return {
    tiles: tiles.map((tile) => ({ ...tile, isInPlace: matches.includes(tile) })),
    caption: `${caption} · ${t("{count} in place", { count: matches.length })}`,
  };
}

/**
 * Puts each word's clue on its rung.
 * @param {HTMLLIElement[]} rungs
 * @param {string[]} words
 * @param {Map<string, string>} clues
 */
export function addClues(rungs, words, clues) {
  for (const [index, word] of words.entries()) {
    const clue = clues.get(word);
    if (clue) rungs[index]?.append(html("span", { class: "note clue", dir: "auto" }, [clue]));
  }
  return rungs;
}

/**
 * What a player has yet to climb: an empty rung, then the goal.
 * @param {string} goal
 */
export function rungsAhead(goal) {
  const tiles = plainTiles(goal);
  return [
    rung("rung blank", "", { tiles: tiles.map(() => ({ letter: "" })), caption: t("your move") }),
    rung("rung goal", goal, { tiles, caption: t("goal") }),
  ];
}

/**
 * Screen readers get the whole word and the caption in place of single letters.
 * @param {string} classes
 * @param {string} word
 * @param {Move} move
 */
function rung(classes, word, { tiles, caption }) {
  const letters = tiles.map(({ letter, mark, isInPlace }) =>
    html("span", { class: isInPlace ? "tile in-place" : "tile", "data-mark": mark }, [letter]),
  );
  return html("li", { class: classes }, [
    html("span", { class: "unseen" }, [word]),
    html("span", { class: "tiles", dir: "auto", "aria-hidden": "true" }, letters),
    html("span", { class: "note caption" }, [caption]),
  ]);
}
