// A sheet's ladders and the teacher's changes, as one field of its address.

/**
 * `clues` has only those that the teacher wrote.
 * @typedef {{ ladders: string[][], title?: string, instructions?: string, clues: Map<string, string> }} Content
 */

/** @param {Content} content */
export function asField({ ladders, title, instructions, clues }) {
  return JSON.stringify({ ladders, title, instructions, clues: [...clues] });
}

/**
 * A field that is damaged, as by a mail program that cut the link, is passed over.
 * @param {string} [field]
 * @returns {Content | undefined}
 */
export function fromField(field = "") {
  /** @param {unknown} row */
  const isRow = (row) =>
    Array.isArray(row) && row.length > 1 && row.every((text) => typeof text === "string");
  try {
    const { ladders, title, instructions, clues } = JSON.parse(field);
    const isWhole = [...ladders, ...clues, [title ?? "", instructions ?? ""]].every(isRow);
    return isWhole ? { ladders, title, instructions, clues: new Map(clues) } : undefined;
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
