// The printed texts of a sheet. The teacher can type over each, once for the whole sheet.

import { html } from "../shared/dom.js";
import { asLevel, t } from "../shared/wording.js";

/** @import { Sheet } from "./making.js" */
/** @typedef {"texts" | "clues"} Table */

const SHORTEST = {
  title: t("Word ladders"),
  instructions: t(
    "Climb down from the top word to the bottom one. Change one letter at each step, and make a real word every time.",
  ),
  sheet: t("Sheet"),
  name: t("Name"),
  date: t("Date"),
  bank: t("Word bank"),
  only: t("Use only these words"),
  key: t("Answer key"),
  others: t("A ladder may have other right answers."),
  start: t("Start here"),
  changed: t("Change one letter"),
  added: t("Add one letter"),
  removed: t("Take away one letter"),
  rearranged: t("Rearrange the letters"),
};
/** @type {Record<string, Partial<typeof SHORTEST>>} */
const OF_KIND = {
  clued: {
    instructions: t(
      "Start with the top word. Read each clue, and write the new word in its boxes.",
    ),
  },
  sounds: {
    instructions: t(
      "Say the sounds of the top word. Read each clue, and write the new word with one sound in each box.",
    ),
    changed: t("Change one sound"),
    added: t("Add one sound"),
    removed: t("Take away one sound"),
  },
};
/** What is typed over these is wrong on a sheet of another kind, or of another level. */
export const KIND_TEXTS = ["instructions", "changed", "added", "removed"];
export const LEVEL_TEXT = "level";

/**
 * @param {keyof typeof SHORTEST | "level"} name
 * @param {Sheet} sheet
 */
export function printed(name, { plan, content }) {
  const level = t("Level: {level}", { level: t(asLevel(plan.level)) });
  const usual = { ...SHORTEST, ...OF_KIND[plan.kind], level }[name];
  /** @type {Record<string, string>} */
  const labels = { title: t("Title"), instructions: t("Instructions") };
  return editable("texts", name, labels[name] ?? usual, content.texts.get(name) ?? usual);
}

/**
 * @param {string} word
 * @param {Sheet} sheet
 */
export function clueOf(word, { content, clues }) {
  const text = content.clues.get(word) ?? clues.get(word) ?? "";
  return editable("clues", word, t("Clue for {word}", { word }), text);
}

/**
 * Unlike a field, it wraps and prints as any text does.
 * @param {Table} table
 * @param {string} name
 * @param {string} label
 * @param {string} text
 */
function editable(table, name, label, text) {
  const attributes = { contenteditable: "true", role: "textbox", "aria-label": label, dir: "auto" };
  return html(
    "span",
    { ...attributes, "data-table": table, "data-name": name },
    text ? [text] : [],
  );
}

/**
 * @param {HTMLElement} area holds the sheet
 * @param {(table: Table, name: string, text: string) => void} keep
 */
export function followTyping(area, keep) {
  // Pasted lines are elements of their own, and only `innerText` has the breaks between them.
  /** @param {HTMLElement} element */
  const typed = (element) => element.innerText.replace(/\s+/gu, " ").trim();
  /** @type {(type: string, action: (element: HTMLElement, event: Event) => void) => void} */
  const on = (type, action) =>
    area.addEventListener(type, (event) => {
      if (event.target instanceof HTMLElement && event.target.isContentEditable)
        action(event.target, event);
    });

  on("input", (element) => {
    const { table, name = "" } = element.dataset;
    const text = typed(element);
    for (const other of area.querySelectorAll(`[data-table="${table}"]`)) {
      if (other !== element && other.getAttribute("data-name") === name) other.textContent = text;
    }
    keep(table === "clues" ? table : "texts", name, text);
  });
  // What is pasted may bring its own markup.
  on("focusout", (element) => (element.textContent = typed(element)));
  on("keydown", (_, event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") event.preventDefault();
  });
}
