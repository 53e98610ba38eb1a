// Says what came of a plan, and offers the changes that have been tried and give more.

import * as api from "../shared/api.js";
import { counted, named } from "../shared/wording.js";
import { LEVELS, MOST_LADDERS, chooseLadders, lastWords } from "./ladders.js";

/** @import { Choices, Plan } from "./ladders.js" */
/** @typedef {[text: string, change: Partial<Choices>]} Offer */

const WORDS_A_BATCH = 1000;

/**
 * @param {Plan} plan
 * @param {string[][]} ladders
 * @param {string[][]} original those of the plan, if the teacher may have removed some
 * @param {AbortSignal} signal
 */
export async function review(plan, ladders, original, signal) {
  const { dictionary, words, level, use } = plan;
  const unlisted = await unlistedIn(dictionary, [...new Set(words)], signal);
  const made = counted(ladders.length, `${level} ladder`);
  const isShort = use === "last" ? ladders.length === 0 : ladders.length < plan.count;
  const subject = words.length > 0 ? "Your list" : `The ${dictionary} dictionary`;
  const few = ladders.length > 0 ? `only ${made}` : `no ${level} ladder`;
  const ends = new Set([...ladders, ...original].map((path) => path.at(-1)?.toLowerCase()));
  const lonely =
    use === "last"
      ? lastWords(plan).filter((word) => !ends.has(word.toLowerCase()) && !unlisted.includes(word))
      : [];
  const sentences = [
    isShort ? `${subject} makes ${few}.` : `${made}, with an answer key.`,
    unlisted.length > 0 &&
      `Left out, as the ${dictionary} dictionary lacks them: ${named(unlisted)}.`,
    lonely.length > 0 && `No ladder ends on: ${named(lonely, MOST_LADDERS)}.`,
    use === "last" &&
      new Set(words).size > MOST_LADDERS &&
      `Only the first ${MOST_LADDERS} words were tried.`,
  ];

  /** @type {Offer[]} */
  const offers = [];
  // Such a list is in another language, which the dictionary's own words must stay out of.
  const isForeign = unlisted.length > 0 && 4 * unlisted.length >= new Set(words).size;
  if (isForeign) offers.push(["Use only my list", { dictionary: "" }]);
  if (isShort && !isForeign && dictionary && words.length > 0 && use !== "last") {
    offers.push(["Make a ladder that ends on each word", { kind: "clued", use: "last" }]);
    if (use === "rungs")
      offers.push(["Use the list for the first and last words", { kind: "shortest", use: "ends" }]);
  }
  for (const easier of isShort ? LEVELS.slice(0, LEVELS.indexOf(level)) : []) {
    offers.push([`Make ${easier} ladders`, { level: easier }]);
  }
  const tried = await Promise.all(
    offers.map(([, change]) => chooseLadders({ ...plan, ...change }, signal)),
  );
  /** @param {Offer} offer */
  const least = ([, change]) => (change.level || change.use === "ends" ? ladders.length + 1 : 1);
  return {
    text: sentences.filter(Boolean).join(" "),
    offers: offers.filter((offer, index) => (tried[index]?.length ?? 0) >= least(offer)),
  };
}

/**
 * Only a listed word has a ladder to itself.
 * @param {string} dictionary
 * @param {string[]} words
 * @param {AbortSignal} signal
 */
async function unlistedIn(dictionary, words, signal) {
  const unlisted = [];
  for (let start = 0; dictionary && start < words.length; start += WORDS_A_BATCH) {
    const some = words.slice(start, start + WORDS_A_BATCH);
    const { results } = await api.batch(
      { dictionary, pairs: some.map((end) => ({ begin: end, end })) },
      signal,
    );
    unlisted.push(...some.filter((_, index) => results[index]?.path.length === 0));
  }
  return unlisted;
}
