// Reads a list of words however it was copied: from LeetCode, code, a document or a spreadsheet.

import { counted } from "./wording.js";

const SEPARATOR = String.raw`\s,;|，、；`;
const QUOTE = `"'\`“”„‘’«»`;
/** A quoted entry may hold separators and apostrophes. It ends at a quote before a separator. */
const ENTRY = new RegExp(
  `[${QUOTE}]([^\\n]*?)[${QUOTE}](?=[${SEPARATOR}]|$)|[^${SEPARATOR}]+`,
  "gu",
);
const AROUND_A_WORD = new RegExp(`^[[({•${QUOTE}]+|[\\])}.${QUOTE}]+$`, "gu");
/** A bullet or the number of an item, with its word still to come on the line. */
const MARKER = /^[ \t]*(?:[-–*•·]|\d+[.)])[ \t]+(?=\S)/gmu;
/** The opening bracket of an array that stands alone, or after a name. */
const OPENING = /(?:^|[=:])\s*[[({]/u;

/**
 * @param {string} text
 * @returns {string[]} the entries, repeats included
 */
export function wordsIn(text) {
  const strict = asJson(text);
  if (strict) return strict;
  const [input = ""] = text.split(/\b(?:Output|Explanation):/u);
  const opening = OPENING.exec(input);
  let list = input.replace(/^\s*[\p{L} ]+(?::\s|=)/u, "");
  if (opening) {
    const rest = input.slice(opening.index + opening[0].length);
    const closing = Math.max(...["]", ")", "}"].map((bracket) => rest.lastIndexOf(bracket)));
    list = closing < 0 ? rest : rest.slice(0, closing);
  }
  const entries = list.replace(MARKER, "").matchAll(ENTRY);
  const words = Array.from(entries, ([all, quoted]) => quoted ?? all.replace(AROUND_A_WORD, ""));
  return asJson(`[${list}]`) ?? words.filter((word) => word.trim() !== "");
}

/**
 * @param {string} text
 * @returns {string[] | undefined}
 */
function asJson(text) {
  try {
    const list = JSON.parse(text);
    return list.every(/** @param {unknown} word */ (word) => typeof word === "string")
      ? list
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The two ends, if `text` is a whole `Input:` line of LeetCode's.
 * @param {string} text
 */
export function endsIn(text) {
  /** @param {string} names */
  const valueOf = (names) =>
    new RegExp(String.raw`\b(?:${names})\s*=\s*[${QUOTE}]?([^${SEPARATOR}${QUOTE}]+)`, "u").exec(
      text,
    )?.[1];
  const [begin, end] = ["beginWord|startGene|begin|start", "endWord|endGene|end"].map(valueOf);
  return begin && end ? { begin, end } : undefined;
}

/**
 * "6 words read: hot, dot, dog … cog", so that a misread list shows at once.
 * @param {string} text
 */
export function summaryOf(text) {
  const words = [...new Set(wordsIn(text))];
  const shown =
    words.length > 6 ? `${words.slice(0, 4).join(", ")} … ${words.at(-1)}` : words.join(", ");
  return words.length > 0 ? `${counted(words.length, "word")} read: ${shown}` : "";
}
