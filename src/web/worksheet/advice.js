// Says what came of a plan, and offers the changes that have been tried and give more.

import { fitsInLink } from "../shared/address.js";
import { listOf } from "../shared/paste.js";
import { asLevel, counted, named, t } from "../shared/wording.js";
import { readingsOf, wordsInside } from "./class-list.js";
import { LEVELS, MOST_LADDERS, chooseLadders, lastWords } from "./ladders.js";

/** @import { Plan } from "./ladders.js" */
/** @import { Sheet } from "./making.js" */
/** @typedef {[text: string, change: Partial<Plan>]} Offer */

/**
 * Whether there were fewer ladders than asked for. A sheet that has been edited may have any number.
 * @param {Sheet} sheet
 */
function isShort({ plan, content, fields, before }) {
  if (before.length > 0) return false;
  return content.ladders.length < (fields.sheet || plan.use === "last" ? 1 : plan.count);
}

/** @param {Sheet} sheet */
export function headline(sheet) {
  const { dictionary, words, level } = sheet.plan;
  const count = sheet.content.ladders.length;
  const noun = /** @type {const} */ (`${asLevel(level)} ladder`);
  const ladders = counted(count, noun);
  if (!isShort(sheet)) return t("{ladders}, with an answer key.", { ladders });
  const source =
    words.length > 0 ? t("Your list") : t("The {dictionary} dictionary", { dictionary });
  if (count === 0) return t("{source} makes no {ladder}.", { source, ladder: t(noun) });
  return t("{source} makes only {ladders}.", { source, ladders });
}

/**
 * @param {Sheet} sheet
 * @param {AbortSignal} signal
 * @returns {Promise<{ remarks: string, offers: [text: string, fields: Record<string, string>][] }>}
 */
export async function review(sheet, signal) {
  const { plan, content, fields } = sheet;
  const { dictionary, words, use } = plan;
  const readings = await readingsOf(plan, signal);
  const unlisted = [...readings.keys()].filter((word) => !readings.get(word));
  // The teacher may have removed some of the plan's ladders.
  const original = fields.sheet && use === "last" ? await chooseLadders(plan, signal) : [];
  const ends = new Set([...content.ladders, ...original].map((path) => path.at(-1)?.toLowerCase()));
  const wanted = use === "last" ? lastWords(plan) : [];
  const lonely = wanted.filter((word) => {
    const meant = readings.get(word) ?? word;
    return meant && !ends.has(meant.toLowerCase());
  });
  const remarks = [];
  if (unlisted.length > 0) {
    remarks.push(
      t("Left out, as the {dictionary} dictionary lacks them: {words}.", {
        dictionary,
        words: named(unlisted),
      }),
    );
  }
  if (lonely.length > 0)
    remarks.push(t("No ladder ends on: {words}.", { words: named(lonely, MOST_LADDERS) }));
  if (use === "last" && new Set(words).size > MOST_LADDERS) {
    remarks.push(t("Only the first {count} words were tried.", { count: MOST_LADDERS }));
  }
  if (plan.kind === "sounds" && isShort(sheet))
    remarks.push(t("Choose more graphemes, or a later stage."));
  const shown = new Set(content.ladders.flat());
  const unused = [...readings]
    .filter(([, meant]) => meant && !shown.has(meant))
    .map(([word]) => word);
  if (plan.kind === "sounds" && unused.length > 0)
    remarks.push(t("No chain has: {words}.", { words: named(unused) }));
  if (!fitsInLink(fields.words ?? ""))
    remarks.push(t("A link has the sheet, but your list is too long for it."));

  const offers = await offersFor(sheet, unlisted, lonely, signal);
  const tried = await Promise.all(
    offers.map(([, change]) => chooseLadders({ ...plan, ...change }, signal)),
  );
  /** @param {Offer} offer */
  const least = ([, change]) =>
    change.level || change.use === "ends" ? content.ladders.length + 1 : 1;
  const useful = offers.filter((offer, index) => (tried[index]?.length ?? 0) >= least(offer));
  return {
    remarks: remarks.join(" "),
    offers: useful.map(([text, { words: others, ...change }]) => [
      text,
      {
        ...JSON.parse(sheet.form),
        seed: plan.seed,
        ...change,
        ...(others && { words: listOf(others) }),
      },
    ]),
  };
}

/**
 * @param {Sheet} sheet
 * @param {string[]} unlisted
 * @param {string[]} lonely the words that no ladder ends on
 * @param {AbortSignal} signal
 */
async function offersFor(sheet, unlisted, lonely, signal) {
  const { dictionary, words, level, use, kind } = sheet.plan;
  /** @type {Offer[]} */
  const offers = [];
  // Such a list is in another language, which the dictionary's own words must stay out of.
  const isForeign = unlisted.length > 0 && 4 * unlisted.length >= new Set(words).size;
  if (isForeign) offers.push([t("Use only my list"), { dictionary: "" }]);
  const mayUseList = !isForeign && dictionary && words.length > 0 && kind !== "sounds";
  if (mayUseList && isShort(sheet) && use !== "last") {
    offers.push([t("Make a ladder that ends on each word"), { kind: "clued", use: "last" }]);
    if (use === "rungs")
      offers.push([
        t("Use the list for the first and last words"),
        { kind: "shortest", use: "ends" },
      ]);
  }
  const tooLong = use === "last" || !isShort(sheet) ? lonely : lastWords(sheet.plan);
  const inner = mayUseList ? await wordsInside(dictionary, tooLong, signal) : new Map();
  if (inner.size > 0) {
    const shorter = words.map((word) => inner.get(word) ?? word);
    offers.push([
      t("End on the short words inside the long ones"),
      { kind: "clued", use: "last", words: shorter },
    ]);
  }
  for (const easier of isShort(sheet) ? LEVELS.slice(0, LEVELS.indexOf(level)) : []) {
    offers.push([
      t("Make {ladders}", { ladders: t(`${asLevel(easier)} ladders`) }),
      { level: easier },
    ]);
  }
  return offers;
}
