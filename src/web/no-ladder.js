// Explains why a search has no ladder, with links to searches that might have one.

import { pointAt } from "./address.js";
import { html } from "./dom.js";
import { movesOf } from "./search.js";
import { quoted } from "./wording.js";

/** @import { Ladder } from "./api.js" */
/** @import { Fields } from "./search.js" */

const MOVE_OFFERS = {
  add_remove: "Allow adding and removing letters",
  change: "Allow changing letters",
  anagram: "Allow rearranging",
};

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 */
export function whyNoLadder({ begin = "", end = "", dictionary, words }, { reason }) {
  switch (reason) {
    case "length_mismatch":
      return `${quoted(begin)} and ${quoted(end)} differ in length, and no move adds or removes a letter.`;
    case "end_not_in_dictionary":
      return `${quoted(end)} is not in ${words === undefined ? `the ${dictionary} dictionary` : "your list"}.`;
    default:
      return `No chain of words leads from ${quoted(begin)} to ${quoted(end)} with these moves.`;
  }
}

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 */
export function noLadderCard(fields, answer) {
  return html("section", { class: "card stack" }, [
    html("h2", {}, ["No ladder"]),
    html("p", {}, [whyNoLadder(fields, answer)]),
    html("p", { class: "row" }, waysOn(fields, answer)),
  ]);
}

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 */
function waysOn(fields, { reason, suggestions = [] }) {
  /** @type {(text: string, change: Fields) => HTMLAnchorElement} */
  const offer = (text, change) =>
    pointAt(html("a", { class: "suggestion" }, [text]), {
      view: "solve",
      fields: { ...fields, ...change },
    });

  if (reason === "end_not_in_dictionary") {
    const links = suggestions.map((end) => offer(end, { end }));
    return links.length > 0 ? ["Did you mean", ...links] : [];
  }
  const moves = movesOf(fields);
  return Object.entries(MOVE_OFFERS)
    .filter(([move]) => !moves.includes(move))
    .filter(([move]) => reason !== "length_mismatch" || move === "add_remove")
    .map(([move, text]) => offer(text, { moves: [...moves, move].join(",") }));
}
