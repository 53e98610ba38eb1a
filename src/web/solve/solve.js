// The Solve view: runs the search that the address names, and shows its answer.

import { pointAt } from "../shared/address.js";
import * as api from "../shared/api.js";
import { defaultDictionary } from "../shared/dictionaries.js";
import { byId, html, reveal } from "../shared/dom.js";
import { newestTaskRunner } from "../shared/tasks.js";
import { addClues, ladderOf, rungsOf } from "../shared/tiles.js";
import { asLevel, counted, quoted, t } from "../shared/wording.js";
import { fillAllLadders } from "./all-ladders.js";
import { exampleLinks, firstExample } from "./examples.js";
import { notListed, otherStarts, waysOn, whyNoLadder } from "./no-ladder.js";
import { fillForm, setUpForm } from "./search-form.js";
import { ask, movesOf, searchOf } from "./search.js";
import { hideSharing, showSharing } from "./sharing.js";
import { spreadCard } from "./spread.js";

/** @import { Catalog, Ladder, Rating } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */

const output = byId("answer", HTMLElement);
const status = byId("solve-status", HTMLElement);
const problem = byId("solve-problem", HTMLElement);
const run = newestTaskRunner(problem, output);

/**
 * @param {Catalog} catalog
 * @returns {(fields: Fields) => void} shows an address
 */
export function setUpSolve(catalog) {
  setUpForm(catalog, () =>
    run(() => askFor(t("The list has changed. Press “Solve” for its ladder."))),
  );
  byId("examples", HTMLElement).append(t("Try"), ...exampleLinks(catalog));
  const dictionary = defaultDictionary(catalog);
  const source = dictionary === undefined ? { words: "" } : { dictionary };

  return (fields) =>
    run(async (signal) => {
      const isBare = Object.keys(fields).length === 0;
      const search = isBare ? await firstExample(catalog, signal) : { ...source, ...fields };
      await solve(search, signal, () => {
        if (!isBare && !fields._stay) reveal(problem.textContent ? problem : output);
      });
    });
}

/**
 * @param {Fields} fields
 * @param {AbortSignal} signal
 * @param {() => void} onAnswer
 */
async function solve(fields, signal, onAnswer) {
  fillForm(fields);
  if (!fields.begin?.trim() || !fields.end?.trim()) return askFor(t("Type the two words to join."));
  if (fields.words?.trim() === "") return askFor(t("Paste the words that the ladder may use."));
  if (fields.via?.trim() === "") return askFor(t("Type the word to pass through."));
  if (movesOf(fields).length === 0) return askFor(t("Tick at least one kind of move."));

  const { route, body, answer } = await ask(fields, signal).catch((error) => {
    // The answer before stays until now, so that the page doesn't jump at every search.
    if (signal.aborted) throw error;
    show("", []);
    onAnswer();
    throw error;
  });
  const finish =
    answer.path.length > 0
      ? showLadder(fields, answer)
      : showNoLadder(fields, answer, await whyNoLadder(fields, answer, signal));
  showSharing(route, body, fields.words);
  onAnswer();
  // The answer comes first: it stands even if the rest is slow or is refused.
  await finish(signal);
}

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 * @returns {(signal: AbortSignal) => Promise<void>} fills in the rest
 */
function showLadder(fields, { path }) {
  const search = searchOf(fields);
  const isShortest = fields.via === undefined && fields.prefer !== "common";
  const kind = fields.via
    ? t("Through {word}", { word: quoted(fields.via) })
    : t("Friendliest ladder");
  const size = t("{steps}, length {length}", {
    steps: counted(path.length - 1, "step"),
    length: path.length,
  });
  const title = `${isShortest ? t("Shortest ladder") : kind}: ${size}`;
  const rungs = rungsOf(path);
  const one = card(title, [ladderOf(rungs)]);
  const all = html("section", { class: "card stack all-ladders" });
  show(`${title}. ${path.join(", ")}.`, [one, all, spreadCard(search, path)]);

  return async (signal) => {
    const addNotes = async () => {
      const [begin, rating, clues] = await Promise.all([
        lookUpBegin(fields, signal),
        api.rate(search, signal),
        search.dictionary ? api.cluesOf(search.dictionary, path, signal) : new Map(),
      ]);
      addClues(rungs, path, clues);
      const starts = await otherStarts(fields, begin.suggestions, signal);
      // A slip in the first word must be seen before its ladder is.
      one.querySelector("h2")?.after(...remark(begin.note), ...starts);
      one.append(
        ...remark(rating.path.length > 1 ? levelOf(rating) : ""),
        ...playLink(fields, path),
      );
    };
    const allLadders = fillAllLadders(all, search, path, signal);
    await Promise.all([addNotes(), allLadders.finally(() => all.hasChildNodes() || all.remove())]);
  };
}

/**
 * @param {Fields} fields
 * @param {Ladder} answer
 * @param {string} why
 * @returns {(signal: AbortSignal) => Promise<void>} fills in the rest
 */
function showNoLadder(fields, answer, why) {
  const none = card(t("No ladder"), [html("p", {}, [why])]);
  const spread = answer.reason === "not_connected" ? [spreadCard(searchOf(fields), [])] : [];
  show(`${t("No ladder")}. ${why}`, [none, ...spread]);

  return async (signal) => {
    const begin = await lookUpBegin(fields, signal);
    none.append(...remark(begin.note));
    none.append(...(await waysOn(fields, answer, begin.suggestions, signal)));
  };
}

/**
 * Only a listed word has a ladder to itself.
 * @param {Fields} fields
 * @param {AbortSignal} signal
 */
async function lookUpBegin(fields, signal) {
  const search = searchOf(fields);
  const { path, suggestions = [] } = await api.ladder({ ...search, end: search.begin }, signal);
  const note = `${notListed(search.begin, fields)} ${t("A ladder may start from any word.")}`;
  return { note: path.length > 0 ? "" : note, suggestions };
}

/** @param {string} text */
const remark = (text) => (text ? [html("p", { class: "note remark" }, [text])] : []);

/** @param {Rating} rating */
function levelOf({ level, effort, fair }) {
  if (effort === null) return t("As a puzzle, this pair is unfair: it needs uncommon words.");
  const rating = t("As a puzzle, this pair is {level}: a player tries about {words}.", {
    level: t(asLevel(level)),
    words: counted(effort, "word"),
  });
  return fair
    ? rating
    : `${rating} ${t("It is not fair, since the shortest way needs uncommon words.")}`;
}

/**
 * A pasted list can't be played, as a game is judged by a dictionary.
 * @param {Fields} fields
 * @param {string[]} path
 */
function playLink({ dictionary, words, moves }, [begin, ...rest]) {
  const end = rest.at(-1);
  if (!dictionary || words !== undefined || !begin || !end) return [];
  const fields = { dictionary, begin, end, own: "yes", ...(moves && { moves }) };
  return [pointAt(html("a", {}, [t("Play this pair")]), { view: "play", fields })];
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function card(title, content) {
  return html("section", { class: "card stack" }, [html("h2", {}, [title]), ...content]);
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
