// The card that pictures all the shortest ladders, or as many as can be told apart.

import * as api from "../shared/api.js";
import { html } from "../shared/dom.js";
import { counted, t } from "../shared/wording.js";
import { drawGraph } from "./graph.js";

/** @import { Search } from "../shared/api.js" */

const MOST_LADDERS = 60;
/** Keeps the answer small when each ladder is very long. */
const MOST_WORDS = 20_000;

/**
 * @param {HTMLElement} card on the page already
 * @param {Search} search
 * @param {string[]} chosen the ladder that is shown as tiles
 * @param {AbortSignal} signal
 */
export async function fillAllLadders(card, search, chosen, signal) {
  const limit = Math.min(MOST_LADDERS, Math.floor(MOST_WORDS / chosen.length));
  const answer = await api.ladders({ ...search, limit }, signal);
  // A Number would round a count past 2^53.
  const count = BigInt(answer.count);
  // Pages go by word order and the chosen ladder by common words, so it may be on a later one.
  const hasChosen = answer.paths.some((path) => path.every((word, at) => word === chosen[at]));
  const isShortest = answer.paths[0]?.length === chosen.length;
  const paths = hasChosen || !isShortest ? answer.paths : [...answer.paths.slice(0, -1), chosen];

  const picture = html("div", {});
  card.append(html("h2", {}, [titleOf(count, paths.length)]), picture, listOf(paths));
  if (count > paths.length) {
    picture.before(html("p", { class: "note" }, [t("The picture shows only some of them.")]));
  }
  if (!isShortest) {
    picture.before(
      html("p", { class: "note" }, [t("Your ladder is longer, so it is none of these.")]),
    );
  }
  drawGraph(picture, paths, isShortest ? chosen : []);
}

/**
 * @param {bigint} count
 * @param {number} shown
 */
function titleOf(count, shown) {
  if (count === 1n) return t("The only shortest ladder");
  if (count === 2n && shown === 2) return t("Both shortest ladders");
  const ladders = counted(count, "shortest ladder");
  return count > shown
    ? t("{shown} of {ladders}", { shown, ladders })
    : t("All {ladders}", { ladders });
}

/** @param {string[][]} paths */
function listOf(paths) {
  const items = paths.map((path) => html("li", {}, [path.join(" → ")]));
  return html("details", { class: "note" }, [
    html("summary", {}, [t("List as text")]),
    html("ol", { class: "ladder-list", tabindex: 0, "aria-label": t("Shortest ladders") }, items),
  ]);
}
