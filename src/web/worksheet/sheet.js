// Draws a worksheet: ladders with blank rungs, and then their answers on a page of their own.

import { html } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";

/** @import { Puzzle } from "../shared/api.js" */

/**
 * @param {Puzzle[]} puzzles
 * @param {string[]} wordBank the only words that may be used; empty if any will do
 */
export function drawSheet(puzzles, wordBank) {
  const rule =
    wordBank.length > 0
      ? `use only these words: ${wordBank.join(", ")}.`
      : "make a real word every time.";
  const answers = puzzles.map(({ path }) => html("li", { dir: "auto" }, [path.join(" → ")]));
  return [
    html("section", { class: "card sheet" }, [
      html("h2", {}, ["Word ladders"]),
      html("p", { class: "name-line" }, [html("span", {}, ["Name"]), html("span", {}, ["Date"])]),
      html("p", {}, [
        "Climb down from the top word to the bottom one. Change one letter at each step, and ",
        rule,
      ]),
      html("ol", { class: "exercises" }, puzzles.map(exercise)),
    ]),
    html("section", { class: "card sheet answer-key" }, [
      html("h2", {}, ["Answer key"]),
      html("p", {}, ["A ladder may have other right answers."]),
      html("ol", {}, answers),
    ]),
  ];
}

/** @param {Puzzle} puzzle */
function exercise({ begin, end, path }) {
  const rows = path.map((word, step) => {
    const isGiven = step === 0 || step === path.length - 1;
    const boxes = plainTiles(word).map(({ letter }) => html("span", {}, [isGiven ? letter : ""]));
    return html("div", { class: isGiven ? "boxes given" : "boxes" }, boxes);
  });
  const label = `From ${begin} to ${end} in ${path.length - 1} steps`;
  return html("li", {}, [html("div", { role: "img", "aria-label": label, dir: "auto" }, rows)]);
}
