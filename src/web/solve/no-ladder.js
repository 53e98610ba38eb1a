// Explains why a search has no ladder, with links to searches that do have one.

import { pointAt } from "../shared/address.js";
import * as api from "../shared/api.js";
import { html } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { quoted } from "../shared/wording.js";
import { ask, movesOf, searchOf } from "./search.js";

/** @import { Ladder } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */
/** @typedef {[text: string, change: Fields]} Offer */

const MOVE_OFFERS = {
  add_remove: "adding and removing letters",
  change: "changing letters",
  anagram: "rearranging",
};

/**
 * @param {string} word
 * @param {Fields} fields
 */
export function notListed(word, { dictionary, words }) {
  return `${quoted(word)} is not in ${words === undefined ? `the ${dictionary} dictionary` : "your list"}.`;
}

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 * @param {AbortSignal} signal
 */
export async function whyNoLadder(fields, { reason, suggestions }, signal) {
  const { begin = "", end = "", via = "" } = fields;
  /** @param {string} word */
  const letters = (word) => plainTiles(word.trim()).length;
  /** @param {string} word */
  const mismatch = (word) =>
    `${quoted(begin)} and ${quoted(word)} differ in length, and no move adds or removes a letter.`;
  switch (reason) {
    case "length_mismatch":
      return suggestions ? `${notListed(end, fields)} Also, ${mismatch(end)}` : mismatch(end);
    case "end_not_in_dictionary":
      return notListed(end, fields);
    case "via_not_in_dictionary":
      return notListed(via, fields);
    case "no_such_ladder":
      if (!movesOf(fields).includes("add_remove") && letters(via) !== letters(begin)) {
        return mismatch(via);
      }
      return whyNoDetour(fields, signal);
    default:
      return notJoined(begin, end);
  }
}

/** @type {(from: string, to: string) => string} */
const notJoined = (from, to) =>
  `No chain of words leads from ${quoted(from)} to ${quoted(to)} with these moves.`;

/**
 * @param {Fields} fields
 * @param {AbortSignal} signal
 */
async function whyNoDetour(fields, signal) {
  const { begin, end, ...rules } = searchOf(fields);
  const { via = "" } = fields;
  const pairs = [
    { begin, end },
    { begin, end: via },
    { begin: via, end },
  ];
  const { results } = await api.batch({ ...rules, pairs }, signal);
  if (results.slice(1).some(({ path }) => path.length === 1)) {
    return `${quoted(via)} is an end of the ladder. Choose a word to pass through between the ends.`;
  }
  const broken = pairs.find((_, index) => results[index]?.path.length === 0);
  if (broken) return notJoined(broken.begin, broken.end);
  return `No ladder from ${quoted(begin)} to ${quoted(end)} passes through ${quoted(via)} without repeating a word.`;
}

/**
 * A row of links for each kind of change that gives a ladder. Each is tried before it is offered,
 * but if no spelling of a mistyped word gives one, all are offered, as it is still a slip.
 * @param {Fields} fields
 * @param {Ladder} answer
 * @param {string[]} nearBegin listed words near the first, if that is not listed itself
 * @param {AbortSignal} signal
 */
export async function waysOn(fields, { reason, suggestions = [] }, nearBegin, signal) {
  /** @param {Offer} offer */
  const linkTo = ([text, change]) =>
    pointAt(html("a", { class: "suggestion" }, [text]), {
      view: "solve",
      fields: { ...fields, ...change },
    });
  /** @param {Offer[]} offers */
  const working = async (offers) => {
    const links = offers.map(async (offer) => {
      const tried = await ask({ ...fields, ...offer[1] }, signal).catch(() => undefined);
      return tried?.answer.path.length ? [linkTo(offer)] : [];
    });
    return (await Promise.all(links)).flat();
  };
  const moves = movesOf(fields);
  const others = Object.entries(MOVE_OFFERS).filter(([move]) => !moves.includes(move));
  /** @type {(more: [string, string][]) => Offer} */
  const allow = (more) => [
    `Allow ${more.map(([, text]) => text).join(", and ")}`,
    { moves: [...moves, ...more.map(([move]) => move)].join(",") },
  ];
  const slip = reason === "via_not_in_dictionary" ? "via" : "end";
  /** @type {Offer[]} */
  const spellings = suggestions.map((word) => [word, { [slip]: word }]);

  const [meant, starts, single] = await Promise.all([
    working(spellings),
    working(nearBegin.map((begin) => [begin, { begin }])),
    working(others.map((move) => allow([move]))),
  ]);
  const allowed =
    single.length === 0 && others.length > 1 ? await working([allow(others)]) : single;
  signal.throwIfAborted();
  /** @type {(label: string, links: HTMLElement[]) => HTMLElement[]} */
  const row = (label, links) =>
    links.length > 0 ? [html("p", { class: "row" }, [label, ...links])] : [];
  return [
    ...row("Did you mean", meant.length > 0 ? meant : spellings.map(linkTo)),
    ...row("Or start from", starts),
    ...row("", allowed),
  ];
}
