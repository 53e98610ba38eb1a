// Explains why a search has no ladder, with links to searches that do have one.

import { pointAt } from "../shared/address.js";
import { html } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { ask, movesOf } from "./search.js";
import { quoted } from "../shared/wording.js";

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
 */
export function whyNoLadder(fields, { reason, suggestions }) {
  const { begin = "", end = "", via = "" } = fields;
  const [from, to] = [quoted(begin), quoted(end)];
  /** @param {string} word */
  const letters = (word) => plainTiles(word.trim()).length;
  /** @param {string} word */
  const mismatch = (word) =>
    `${from} and ${quoted(word)} differ in length, and no move adds or removes a letter.`;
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
      return `No ladder from ${from} to ${to} passes through ${quoted(via)} without repeating a word.`;
    default:
      return `No chain of words leads from ${from} to ${to} with these moves.`;
  }
}

/**
 * A row of links for each kind of change that gives a ladder. Each is tried before it is offered.
 * @param {Fields} fields
 * @param {Ladder} answer
 * @param {string[]} nearBegin listed words near the first, if that is not listed itself
 * @param {AbortSignal} signal
 */
export async function waysOn(fields, { reason, suggestions = [] }, nearBegin, signal) {
  /** @param {Offer[]} offers */
  const working = async (offers) => {
    const links = offers.map(async ([text, change]) => {
      const changed = { ...fields, ...change };
      const tried = await ask(changed, signal).catch(() => undefined);
      const link = html("a", { class: "suggestion" }, [text]);
      return tried?.answer.path.length ? [pointAt(link, { view: "solve", fields: changed })] : [];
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

  const [meant, starts, single] = await Promise.all([
    working(suggestions.map((word) => [word, { [slip]: word }])),
    working(nearBegin.map((begin) => [begin, { begin }])),
    working(others.map((move) => allow([move]))),
  ]);
  const allowed =
    single.length === 0 && others.length > 1 ? await working([allow(others)]) : single;
  signal.throwIfAborted();
  /** @type {(label: string, links: HTMLElement[]) => HTMLElement[]} */
  const row = (label, links) =>
    links.length > 0 ? [html("p", { class: "row" }, [label, ...links])] : [];
  return [...row("Did you mean", meant), ...row("Or start from", starts), ...row("", allowed)];
}
