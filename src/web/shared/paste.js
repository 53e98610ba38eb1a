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
/** A bullet, or the number of an item, with its word still to come. */
const MARKER = /^[ \t]*[-–*•·][ \t]+(?=\S)|(?<!\S)\d+[.)](?=[ \t]+\S|\p{L})/gmu;
/** A line that ends in a colon, or a label before the first word. */
const HEADING = /^.*:[ \t\r]*$|(?<![^])\s*[\p{L}\d ]+(?::\s|=)/gmu;
const REMARK = /\([^()\n]*\)|\[[^[\]\n]*\]/gu;
const STARTS_QUOTED = new RegExp(`^[\\s[({]*[${QUOTE}]`, "u");
const QUOTED_KEY = new RegExp(`[${QUOTE}]\\s*:`, "u");

/**
 * @param {string} text
 * @returns {string[]} the entries, repeats included
 */
export function wordsIn(text) {
  const strict = asJson(text);
  if (strict) return strict;
  const [input = ""] = text.replaceAll('\\"', '"').split(/\b(?:Output|Explanation):/u);
  const array = arrayIn(input);
  if (array === undefined) return entriesIn(input.replace(REMARK, " ").replace(HEADING, ""));
  return asJson(`[${array}]`) ?? entriesIn(array.replace(/[[\](){}]/gu, " "));
}

/**
 * @param {string} list
 * @returns {string[]}
 */
function entriesIn(list) {
  const entries = [...list.replace(MARKER, "").matchAll(ENTRY)];
  // One pair of quotes may hold the whole list.
  if (entries.length === 1 && entries[0]?.[1]) return entriesIn(entries[0][1]);
  const words = entries.map(([all, quoted]) => quoted ?? all.replace(AROUND_A_WORD, ""));
  return words.filter((word) => word.trim() !== "");
}

/**
 * The inside of the longest pair of brackets that holds a list, and not a remark or a record.
 * @param {string} text
 */
function arrayIn(text) {
  const arrays = bracketsIn(text).flatMap(([start, end]) => {
    const [before, inside] = [text.slice(0, start).trimEnd(), text.slice(start + 1, end)];
    const standsAlone = before === "" || before.endsWith(":");
    const isLast = /^[\s;.]*$/u.test(text.slice(end + 1));
    const followsLabel = !before.includes("\n") && inside.includes(",");
    const isList =
      STARTS_QUOTED.test(inside) ||
      before.endsWith("=") ||
      (standsAlone && inside.includes(",")) ||
      (isLast && before === "") ||
      (isLast && text[start] === "[" && (standsAlone || followsLabel));
    return isList && !QUOTED_KEY.test(inside) ? [inside] : [];
  });
  return arrays.sort((a, b) => b.length - a.length)[0];
}

/**
 * Where each pair of brackets starts and ends. One that is left open runs to the end.
 * @param {string} text
 */
function bracketsIn(text) {
  /** @type {[number, number][]} */
  const pairs = [];
  /** @type {[number, number][]} */
  const open = [];
  for (const { 0: bracket, index } of text.matchAll(/[[\](){}]/gu)) {
    if ("[({".includes(bracket)) open.push([index, text.length]);
    else if (open.length > 0) pairs.push([open.pop()?.[0] ?? 0, index]);
  }
  return [...pairs, ...open];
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
 * The two ends, if `text` is a whole `Input:` line of LeetCode's, or the body of a request.
 * @param {string} text
 */
export function endsIn(text) {
  /** @param {string} names */
  const valueOf = (names) =>
    new RegExp(
      String.raw`\b(?:${names})(?:\s*=|"\s*:)\s*[${QUOTE}]?([^${SEPARATOR}${QUOTE}]+)`,
      "u",
    ).exec(text)?.[1];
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
