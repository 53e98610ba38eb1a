// The Solve view: runs the search that the address names, and shows its answer.

import { fillAllLadders } from "./all-ladders.js";
import * as api from "./api.js";
import { byId, html } from "./dom.js";
import { exampleLinks, firstExample } from "./examples.js";
import { noLadderCard, whyNoLadder } from "./no-ladder.js";
import { fillForm, setUpForm } from "./search-form.js";
import { preferredDictionary, searchOf } from "./search.js";
import { hideSharing, showSharing } from "./sharing.js";
import { newestTaskRunner } from "./tasks.js";
import { ladderOf, rungsOf } from "./tiles.js";
import { counted } from "./wording.js";

/** @import { Catalog, Search } from "./api.js" */
/** @import { Fields } from "./search.js" */

const output = byId("answer", HTMLElement);
const status = byId("solve-status", HTMLElement);
const run = newestTaskRunner(byId("solve-problem", HTMLElement), output);

/**
 * @param {Catalog} catalog
 * @returns {(fields: Fields) => void} shows an address
 */
export function setUpSolve(catalog) {
  setUpForm(catalog);
  byId("examples", HTMLElement).append("Try", ...exampleLinks(catalog));
  const dictionary = preferredDictionary(catalog);
  const source = dictionary === undefined ? { words: "" } : { dictionary };

  return (fields) =>
    run(async (signal) => {
      const isBare = Object.keys(fields).length === 0;
      await solve(isBare ? await firstExample(catalog, signal) : { ...source, ...fields }, signal);
    });
}

/**
 * @param {Fields} fields
 * @param {AbortSignal} signal
 */
async function solve(fields, signal) {
  fillForm(fields);
  if (!fields.begin || !fields.end) return askFor("Type the two words to join.");
  if (fields.words?.trim() === "") return askFor("Paste the words that the ladder may use.");

  let search, answer;
  try {
    search = searchOf(fields);
    answer = await api.ladder(search, signal);
  } catch (error) {
    // The answer before stays until now, so that the page doesn't jump at every search.
    if (!signal.aborted) show("", []);
    throw error;
  }
  if (answer.path.length > 0) return showLadders(search, fields, answer.path, signal);
  show(`No ladder. ${whyNoLadder(fields, answer)}`, [noLadderCard(fields, answer)]);
  showSharing(search, fields.words);
}

/**
 * The ladder comes first: it stands even if counting them all is slow or is refused.
 * @param {Search} search
 * @param {Fields} fields
 * @param {string[]} path
 * @param {AbortSignal} signal
 */
async function showLadders(search, fields, path, signal) {
  const title = `Shortest ladder: ${counted(path.length - 1, "step")}`;
  const one = html("section", { class: "card stack" }, [
    html("h2", {}, [title]),
    ladderOf(rungsOf(path)),
  ]);
  const all = html("section", { class: "card stack all-ladders" });
  show(`${title}. ${path.join(", ")}.`, [one, all]);
  showSharing(search, fields.words);
  try {
    await fillAllLadders(all, search, path, signal);
  } catch (error) {
    if (!signal.aborted) all.remove();
    throw error;
  }
}

/** @param {string} request */
function askFor(request) {
  show(request, [html("p", { class: "card" }, [request])]);
}

/**
 * @param {string} summary for screen readers
 * @param {HTMLElement[]} cards
 */
function show(summary, cards) {
  // Following a suggestion removes the link that has the focus.
  if (output.contains(document.activeElement)) output.focus({ preventScroll: true });
  status.textContent = summary;
  output.replaceChildren(...cards);
  hideSharing();
}
