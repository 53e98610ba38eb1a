// Reads a list of words however it was copied. It doesn't guess at headings or remarks: their
// words are read too, and list-field.js lets the visitor remove them.

const SEPARATOR = String.raw`\s,;|，、；`;
const QUOTE = `"'\`“”„‘’«»`;
/** An apostrophe before a letter doesn't close the quotes. */
const QUOTED = String.raw`[${QUOTE}]((?:[^${QUOTE}\n]|['’](?=\p{L}))*)[${QUOTE}](?!\s*:)`;
/** Strings with commas between them, or one alone in square brackets, as code has them. */
const QUOTED_LIST = new RegExp(
  String.raw`${QUOTED}(?:\s*,\s*${QUOTED})+|\[\s*${QUOTED}\s*\]`,
  "gu",
);
/** In code, what stands outside the strings is no part of the list. */
const CODE = new RegExp(String.raw`[[({=]\s*[${QUOTE}]`, "u");
const BETWEEN_WORDS = new RegExp(String.raw`[${SEPARATOR}/:()[\]{}→—]+`, "u");
/** Quotes, bullets, a full stop, or the number of an item. */
const AROUND_A_WORD = new RegExp(
  String.raw`^(?:\d+\.|[•·*●○◦▪■□☐‣\uf0b7${QUOTE}])+|[.!?*${QUOTE}]+$|^[-–—=>]+$`,
  "gu",
);
const INVISIBLE = /[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
/** The list of an `Input:` line or of a request, with what is in its brackets. */
const NAMED_LIST = /\b(?:wordList|bank|words|dict\w*)"?\s*[=:]\s*[[{]([^\]}]*)/u;
/** A number, or the ending of a word family, such as "-at". */
const NO_WORD = /^\d+$|^[-–_]|[-–_]$/u;

/**
 * @param {string} text
 * @returns {{ words: string[], passedOver: string[] }} repeats are included
 */
export function readList(text) {
  // The ends of a problem are no part of its list.
  const own = endsIn(text) && NAMED_LIST.exec(text);
  if (own) return readList(`[${own[1]}]`);
  const strict = asJson(text);
  if (strict) return { words: strict, passedOver: [] };
  const plain = text.replace(INVISIBLE, "").replaceAll("\u200b", " ").replaceAll('\\"', '"');
  const quoted = (plain.match(QUOTED_LIST) ?? []).flatMap((list) =>
    Array.from(list.matchAll(new RegExp(QUOTED, "gu")), ([, word = ""]) => word),
  );
  const rest = plain
    .replace(QUOTED_LIST, " ")
    .split(BETWEEN_WORDS)
    .map((entry) => entry.replace(AROUND_A_WORD, ""))
    .filter(Boolean);
  const isCode = quoted.length > 0 && CODE.test(plain);
  const isWord = (/** @type {string} */ entry) => !isCode && !NO_WORD.test(entry);
  const words = [...quoted.filter((word) => word.trim()), ...rest.filter(isWord)];
  // A list of nothing else, such as the codes of a lock, is meant as it stands.
  if (words.length === 0)
    return { words: rest.map((entry) => entry.replace(/^[-–]/u, "")), passedOver: [] };
  return { words, passedOver: rest.filter((entry) => !isWord(entry)) };
}

/** @param {string} text */
export const wordsIn = (text) => readList(text).words;

/**
 * The shortest text that reads as just these words.
 * @param {string[]} words
 */
export function listOf(words) {
  const [plain, json] = [words.join(" "), JSON.stringify(words)];
  return JSON.stringify(wordsIn(plain)) === json ? plain : json;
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
