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

/**
 * "cat, dog, elk and 4 more".
 * @param {string[]} words
 * @param {number} [most]
 */
export function named(words, most = 40) {
  const more = words.length - most;
  return (
    words.slice(0, most).join(", ") + (more > 0 ? ` and ${more.toLocaleString("en")} more` : "")
  );
}
