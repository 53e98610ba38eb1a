// The page's texts in the visitor's language, and numbers and words as they stand in a sentence.
//
// A text is written in English where it is used, and each other language has one table of them all.
// The type check refuses a text that the table lacks.

import { SPANISH } from "../texts/spanish.js";

/** @typedef {keyof typeof SPANISH} Text */

const isSpanish = /^es\b/i.test(navigator.language);
export const LOCALE = isSpanish ? "es" : "en-GB";
/** @type {Map<string, string>} */
const table = new Map(isSpanish ? Object.entries(SPANISH) : []);

/**
 * The parts of a text, with a value in place of each `{name}`.
 * @template Value
 * @param {Text} text
 * @param {Record<string, Value>} values
 */
export function phrase(text, values) {
  const parts = (table.get(text) ?? text).split(/\{(\w+)\}/u);
  return parts.map((part, index) => (index % 2 === 0 ? part : (values[part] ?? "")));
}

/**
 * @param {Text} text
 * @param {Record<string, string | number | undefined>} [values]
 */
export function t(text, values = {}) {
  return phrase(text, values).join("");
}

/** Translates what index.html has. */
export function translatePage() {
  document.documentElement.lang = LOCALE;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const written = node.textContent ?? "";
    const own = table.get(written.trim().replace(/\s+/gu, " "));
    if (own) node.textContent = written.replace(written.trim(), () => own);
  }
  for (const name of ["aria-label", "placeholder"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const own = table.get(element.getAttribute(name) ?? "");
      if (own) element.setAttribute(name, own);
    }
  }
}

/**
 * "1 step", "1,200 steps".
 * @param {number | bigint} count
 * @param {"step" | "word" | "letter" | "hint" | "day" | "game" | "clue" | "jumble" | "shortest ladder"
 *   | "easy ladder" | "medium ladder" | "hard ladder"} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString(LOCALE)} ${t(Number(count) === 1 ? noun : `${noun}s`)}`;
}

/**
 * @param {string | null | undefined} text
 * @returns {"easy" | "medium" | "hard"}
 */
export function asLevel(text) {
  return text === "easy" || text === "medium" ? text : "hard";
}

/** @param {string} word */
export function quoted(word) {
  return t("“{word}”", { word });
}

/**
 * "cat, dog, elk and 4 more".
 * @param {string[]} words
 * @param {number} [most]
 */
export function named(words, most = 40) {
  const first = words.slice(0, most).join(", ");
  return words.length > most ? `${first} ${andMore(words.length - most)}` : first;
}

/** @param {number} count */
export function andMore(count) {
  return t("and {count} more", { count: count.toLocaleString(LOCALE) });
}
