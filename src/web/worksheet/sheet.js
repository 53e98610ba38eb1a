// Draws a worksheet: ladders with blank rungs, and then their answers on a page of their own.

import { html, smallButton } from "../shared/dom.js";
import { describeMove, plainTiles } from "../shared/letters.js";
import { codeOf } from "./edits.js";

/** @import { Content } from "./edits.js" */
/** @import { Plan } from "./ladders.js" */
/**
 * @typedef {object} Sheet
 * @property {Plan} plan
 * @property {Content} content
 * @property {Map<string, string>} clues the dictionary's
 * @typedef {object} Actions
 * @property {() => void} edited
 * @property {(index: number) => void} swap
 * @property {(index: number) => void} remove
 */

const MOVES = {
  changed: "Change one letter",
  added: "Add one letter",
  removed: "Take away one letter",
  rearranged: "Rearrange the letters",
};
const CLUED = "Start with the top word. Read each clue, and write the new word in its boxes.";
const SHORTEST =
  "Climb down from the top word to the bottom one. Change one letter at each step, and make a real word every time.";

/**
 * @param {Sheet} sheet
 * @param {boolean} hasBank
 * @param {Actions} actions
 */
export function drawSheet(sheet, hasBank, actions) {
  const { plan, content } = sheet;
  const { ladders } = content;
  const isClued = plan.kind === "clued";
  const label = () =>
    html("p", { class: "note sheet-code" }, [`Level: ${plan.level} · Sheet ${codeOf(ladders)}`]);
  const title = editable("Title", content.title ?? "Word ladders", (text) => {
    content.title = text;
    actions.edited();
  });
  const instructions = editable(
    "Instructions",
    content.instructions ?? (isClued ? CLUED : SHORTEST),
    (text) => {
      content.instructions = text;
      actions.edited();
    },
  );
  const exercises = ladders.map((path, index) =>
    html("li", { class: path.some(isLong) ? "long-words" : undefined }, [
      html("span", { class: "tools" }, [
        smallButton("Swap", () => actions.swap(index), {
          "aria-label": `Swap ladder ${index + 1}`,
        }),
        smallButton("Remove", () => actions.remove(index), {
          "aria-label": `Remove ladder ${index + 1}`,
        }),
      ]),
      isClued ? cluedLadder(path, sheet, actions) : shortestLadder(path),
    ]),
  );
  const answers = ladders.map((path) => html("li", { dir: "auto" }, [path.join(" → ")]));
  return [
    html("section", { class: "card sheet" }, [
      html("h2", {}, [title]),
      label(),
      html("p", { class: "name-line" }, [html("span", {}, ["Name"]), html("span", {}, ["Date"])]),
      html("p", {}, [instructions]),
      ...(hasBank ? [bank(sheet)] : []),
      html("ol", { class: isClued ? "exercises clued" : "exercises" }, exercises),
    ]),
    html("section", { class: "card sheet answer-key" }, [
      html("h2", {}, ["Answer key"]),
      label(),
      ...(isClued ? [] : [html("p", {}, ["A ladder may have other right answers."])]),
      html("ol", {}, answers),
    ]),
  ];
}

/**
 * Such a word's boxes leave too little room for a clue in a narrow column.
 * @param {string} word
 */
const isLong = (word) => plainTiles(word).length > 5;

/** @param {Sheet} sheet */
function bank({ plan, content }) {
  const blanks = content.ladders.flatMap((path) =>
    path.slice(1, plan.kind === "clued" ? undefined : -1),
  );
  // With no dictionary, a word from outside the list might make a ladder shorter.
  const isWholeList = plan.kind !== "clued" && !plan.dictionary;
  const words = [
    ...new Set([...blanks, ...(isWholeList ? plan.words.map((word) => word.toLowerCase()) : [])]),
  ];
  const sorted = words.sort(new Intl.Collator().compare).join(", ");
  return html("p", { class: "word-bank" }, [
    `${isWholeList ? "Use only these words" : "Word bank"}: ${sorted}.`,
  ]);
}

/** @param {string[]} path */
function shortestLadder(path) {
  const rows = path.map((word, step) => boxes(word, step === 0 || step === path.length - 1));
  const label = `From ${path[0]} to ${path.at(-1)} in ${path.length - 1} steps`;
  return html("div", { role: "img", "aria-label": label, dir: "auto" }, rows);
}

/**
 * @param {string[]} path
 * @param {Sheet} sheet
 * @param {Actions} actions
 */
function cluedLadder(path, { content, clues }, actions) {
  const rows = path.flatMap((word, step) => {
    const previous = path[step - 1];
    if (previous === undefined) return [boxes(word, true), html("p", {}, ["Start here"])];
    const mark = describeMove(previous, word).tiles.find((tile) => tile.mark)?.mark ?? "changed";
    const clue = editable(
      `Clue for ${word}`,
      content.clues.get(word) ?? clues.get(word) ?? "",
      (text) => {
        content.clues.set(word, text);
        // A word has one clue, wherever it stands on the sheet.
        for (const other of document.querySelectorAll("#sheets [contenteditable]")) {
          if (other !== clue && other.ariaLabel === clue.ariaLabel) other.textContent = text;
        }
        actions.edited();
      },
    );
    return [boxes(word, false), html("p", {}, [html("small", {}, [MOVES[mark]]), clue])];
  });
  return html("div", { class: "clued-rungs" }, rows);
}

/**
 * @param {string} word
 * @param {boolean} isGiven
 */
function boxes(word, isGiven) {
  const letters = plainTiles(word).map(({ letter }) => html("span", {}, [isGiven ? letter : ""]));
  return html("div", { class: isGiven ? "boxes given" : "boxes" }, letters);
}

/**
 * Text that the teacher can type over. Unlike a field, it wraps and prints as any text does.
 * @param {string} name
 * @param {string} text
 * @param {(text: string) => void} keep
 */
function editable(name, text, keep) {
  const attributes = { contenteditable: "true", role: "textbox", "aria-label": name, dir: "auto" };
  const element = html("span", attributes, text ? [text] : []);
  const typed = () => element.textContent.replace(/\s+/gu, " ").trim();
  element.addEventListener("input", () => keep(typed()));
  // What is pasted may bring its own markup.
  element.addEventListener("blur", () => (element.textContent = typed()));
  element.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  return element;
}
