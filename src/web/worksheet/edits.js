// A sheet's ladders and the teacher's changes, as one field of its address.

/**
 * @typedef {object} Content
 * @property {string[][]} ladders
 * @property {string[][]} own those that the teacher typed
 * @property {Map<string, string>} texts the printed texts that were typed over, by their names
 * @property {Map<string, string>} clues only those that the teacher wrote
 * @property {Map<string, string[]>} sounds the graphemes of each word of a sound chain
 */

/** @param {Content} content */
export function asField({ ladders, own, texts, clues, sounds }) {
  const words = new Set(ladders.flat());
  const { title, instructions, ...others } = Object.fromEntries(texts);
  return JSON.stringify({
    ladders,
    title,
    instructions,
    clues: [...clues],
    own,
    texts: Object.entries(others),
    sounds: [...sounds].flatMap(([word, graphemes]) =>
      words.has(word) ? [[word, ...graphemes]] : [],
    ),
  });
}

/**
 * @param {string} [field]
 * @returns {Content | undefined} nothing if it is damaged, as by a mail program that cut the link
 */
export function fromField(field = "") {
  /** @param {unknown} row */
  const isRow = (row) =>
    Array.isArray(row) && row.length > 1 && row.every((text) => typeof text === "string");
  try {
    const {
      ladders,
      title,
      instructions,
      clues,
      own = [],
      texts = [],
      sounds = [],
    } = JSON.parse(field);
    const headings = Object.entries({ title, instructions }).filter(
      ([, text]) => text !== undefined,
    );
    if (![...ladders, ...own, ...clues, ...headings, ...texts, ...sounds].every(isRow))
      return undefined;
    return {
      ladders,
      own,
      texts: new Map([...headings, ...texts]),
      clues: new Map(clues),
      sounds: new Map(Array.from(sounds, ([word, ...graphemes]) => [word, graphemes])),
    };
  } catch {
    return undefined;
  }
}

/**
 * Four characters by which a sheet is matched with its key. None looks like another.
 * @param {string[][]} ladders
 */
export function codeOf(ladders) {
  const alphabet = "ACDEFHJKLMNPRTUVWXY3479";
  let hash = 0;
  for (const letter of JSON.stringify(ladders))
    hash = (hash * 257 + (letter.codePointAt(0) ?? 0)) % 1_000_000_007;
  return [0, 1, 2, 3]
    .map((place) => alphabet[Math.floor(hash / alphabet.length ** place) % alphabet.length])
    .join("");
}
