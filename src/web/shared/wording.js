// Numbers and words as they stand in a sentence.

/**
 * "1 step", "1,200 steps".
 * @param {number | bigint} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** @param {string} word */
export function quoted(word) {
  return `“${word}”`;
}
