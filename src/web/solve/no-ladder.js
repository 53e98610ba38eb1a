// Explains why a search has no ladder, with links to other searches.

import { pointAt } from "../shared/address.js";
import * as api from "../shared/api.js";
import { html } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { quoted, t } from "../shared/wording.js";
import { ask, movesOf, searchOf } from "./search.js";

/** @import { Ladder } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */
/** @typedef {[text: string, change: Fields]} Offer */

const MOVE_OFFERS = {
  add_remove: t("adding and removing letters"),
  change: t("changing letters"),
  anagram: t("rearranging"),
};

/**
 * @param {string} word
 * @param {Fields} fields
 */
export function notListed(word, { dictionary, words }) {
  if (words !== undefined) return t("{word} is not in your list.", { word: quoted(word) });
  return t("{word} is not in the {dictionary} dictionary.", { word: quoted(word), dictionary });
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
    t("{begin} and {end} differ in length, and no move adds or removes a letter.", {
      begin: quoted(begin),
      end: quoted(word),
    });
  switch (reason) {
    case "length_mismatch":
      return suggestions
        ? `${notListed(end, fields)} ${t("Also,")} ${mismatch(end)}`
        : mismatch(end);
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
  t("No chain of words leads from {begin} to {end} with these moves.", {
    begin: quoted(from),
    end: quoted(to),
  });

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
    return t("{via} is an end of the ladder. Choose a word to pass through between the ends.", {
      via: quoted(via),
    });
  }
  const broken = pairs.find((_, index) => results[index]?.path.length === 0);
  if (broken) return notJoined(broken.begin, broken.end);
  return t("No ladder from {begin} to {end} passes through {via} without repeating a word.", {
    begin: quoted(begin),
    end: quoted(end),
    via: quoted(via),
  });
}

/**
 * Rows of links: to every word that may have been meant, and to the further moves that give a ladder.
 * @param {Fields} fields
 * @param {Ladder} answer
 * @param {string[]} nearBegin listed words near the first, if that is not listed itself
 * @param {AbortSignal} signal
 */
export async function waysOn(fields, { reason, suggestions = [] }, nearBegin, signal) {
  const moves = movesOf(fields);
  const others = Object.entries(MOVE_OFFERS).filter(([move]) => !moves.includes(move));
  /** @type {(more: [string, string][]) => Offer} */
  const allow = (more) => [
    t("Allow {moves}", { moves: more.map(([, text]) => text).join(`, ${t("and")} `) }),
    { moves: [...moves, ...more.map(([move]) => move)].join(",") },
  ];
  const slip = reason === "via_not_in_dictionary" ? "via" : "end";
  const [meant, starts, single] = await Promise.all([
    spellings(fields, slip, suggestions, signal),
    otherStarts(fields, nearBegin, signal),
    working(
      fields,
      others.map((move) => allow([move])),
      signal,
    ),
  ]);
  const needsSeveral = single.length === 0 && others.length > 1;
  const allowed = needsSeveral ? await working(fields, [allow(others)], signal) : single;
  return [...row(t("Did you mean"), fields, meant), ...starts, ...row("", fields, allowed)];
}

/**
 * @param {Fields} fields
 * @param {string[]} nearBegin
 * @param {AbortSignal} signal
 */
export async function otherStarts(fields, nearBegin, signal) {
  return row(t("Or start from"), fields, await spellings(fields, "begin", nearBegin, signal));
}

/**
 * Those that give a ladder come first. The others stay, as the word is still a slip.
 * @param {Fields} fields
 * @param {string} name of the field that was mistyped
 * @param {string[]} words
 * @param {AbortSignal} signal
 */
async function spellings(fields, name, words, signal) {
  /** @type {Offer[]} */
  const offers = words.map((word) => [word, { [name]: word }]);
  return [...new Set([...(await working(fields, offers, signal)), ...offers])];
}

/**
 * @param {Fields} fields
 * @param {Offer[]} offers
 * @param {AbortSignal} signal
 */
async function working(fields, offers, signal) {
  const tries = offers.map(([, change]) =>
    ask({ ...fields, ...change }, signal).catch(() => undefined),
  );
  const tried = await Promise.all(tries);
  signal.throwIfAborted();
  return offers.filter((_, index) => tried[index]?.answer.path.length);
}

/**
 * @param {string} label
 * @param {Fields} fields
 * @param {Offer[]} offers
 */
function row(label, fields, offers) {
  const links = offers.map(([text, change]) =>
    pointAt(html("a", { class: "suggestion" }, [text]), {
      view: "solve",
      fields: { ...fields, ...change },
    }),
  );
  return links.length > 0 ? [html("p", { class: "row" }, [label, ...links])] : [];
}
