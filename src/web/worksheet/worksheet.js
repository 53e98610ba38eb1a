// The Worksheet view: makes the ladders that the address asks for, ready to print.

import { go } from "../shared/address.js";
import * as api from "../shared/api.js";
import { byId, onSubmit } from "../shared/dom.js";
import { LEVELS, USUAL, nearest, offersOf } from "../play/offers.js";
import { summaryOf, wordsIn } from "../shared/paste.js";
import { preferredDictionary } from "../solve/search.js";
import { drawSheet } from "./sheet.js";
import { newestTaskRunner } from "../shared/tasks.js";
import { counted } from "../shared/wording.js";

/** @import { Catalog } from "../shared/api.js" */

const USUAL_COUNT = "8";

const form = byId("sheet-form", HTMLFormElement);
const list = byId("class-list", HTMLTextAreaElement);
const dictionary = byId("sheet-dictionary", HTMLSelectElement);
const use = byId("sheet-use", HTMLSelectElement);
const level = byId("sheet-level", HTMLSelectElement);
const count = byId("sheet-count", HTMLInputElement);
const output = byId("sheets", HTMLElement);
const status = byId("sheet-status", HTMLElement);
const printButton = byId("print", HTMLButtonElement);
const run = newestTaskRunner(byId("sheet-problem", HTMLElement), output);

/**
 * @param {Catalog} catalog
 * @returns {(fields: Record<string, string>) => void} shows an address
 */
export function setUpWorksheet(catalog) {
  for (const { name } of catalog.dictionaries) dictionary.add(new Option(name, name));
  dictionary.add(new Option("None: only my list", ""));
  form.addEventListener("input", describeList);
  printButton.addEventListener("click", () => print());
  onSubmit(form, () => {
    const fields = {
      dictionary: dictionary.value,
      level: level.value,
      count: count.value,
      // Each press makes new ladders, and the address keeps them.
      seed: Math.random().toString(36).slice(2, 10),
      ...(list.value.trim() && { use: use.value, words: list.value }),
    };
    go({ view: "worksheet", fields });
  });

  return (fields) =>
    run(async (signal) => {
      dictionary.value = fields.dictionary ?? preferredDictionary(catalog) ?? "";
      level.value = LEVELS.find((own) => own === fields.level) ?? "easy";
      use.value = fields.use === "ends" ? "ends" : "rungs";
      [count.value, list.value] = [fields.count ?? USUAL_COUNT, fields.words ?? ""];
      describeList();
      show("", []);
      if (!fields.seed) return;
      if (fields.words === "")
        return show("Paste the class list: it was too long for the link.", []);
      if (!count.validity.valid) return show(`Ask for 1 to ${count.max} ladders.`, []);
      await make(fields.seed, signal);
    });
}

function describeList() {
  byId("class-summary", HTMLElement).textContent = summaryOf(list.value);
  use.disabled = list.value.trim() === "" || dictionary.value === "";
}

/**
 * @param {string} seed
 * @param {AbortSignal} signal
 */
async function make(seed, signal) {
  const words = wordsIn(list.value);
  if (words.length === 0 && !dictionary.value) {
    return show("Paste a class list, or choose a dictionary.", []);
  }
  const wanted = { seed, level: level.value, count: count.valueAsNumber };
  const source = words.length > 0 ? fromList(words) : await fromDictionary();
  const { puzzles } = await api.puzzles({ ...wanted, ...source }, signal);
  const made = counted(puzzles.length, `${wanted.level} ladder`);
  if (puzzles.length === wanted.count) return show(`${made}, with an answer key.`, puzzles);

  const few = puzzles.length > 0 ? `only ${made}` : `no ${wanted.level} ladder`;
  const mends = [
    wanted.level !== "easy" && "choose an easier level",
    words.length > 0 && "add words that are one letter apart",
    !use.disabled && use.value === "rungs" && "use the list for the first and last words only",
  ].filter(Boolean);
  const unlisted = use.disabled
    ? ""
    : ` Words that the ${dictionary.value} dictionary lacks are left out, so for another language choose its dictionary, or “None: only my list”.`;
  const subject = words.length > 0 ? "Your list" : `The ${dictionary.value} dictionary`;
  const advice = mends.length > 0 ? ` You could ${mends.join(", or ")}.` : "";
  show(`${subject} is too small: it makes ${few}.${advice}${unlisted}`, puzzles);
}

/**
 * As `ends`, the words may be of any length, and plurals too. A short list needs short ladders.
 * @param {string[]} words
 */
function fromList(words) {
  const theme = { ends: words, steps: "2-12" };
  if (!dictionary.value) return { ...theme, words };
  // As the common words, they make every answer, and no pupil can do better with others.
  const rungs = use.value === "rungs" && { common_words: words };
  return { ...theme, ...rungs, dictionary: dictionary.value };
}

async function fromDictionary() {
  const name = dictionary.value;
  const ofLevel = (await offersOf(name)).filter((offer) => offer.level === level.value);
  return { dictionary: name, letters: Number((nearest(ofLevel, USUAL) ?? USUAL).letters) };
}

/**
 * @param {string} summary
 * @param {api.Puzzle[]} puzzles
 */
function show(summary, puzzles) {
  status.textContent = summary;
  printButton.hidden = puzzles.length === 0;
  // With no dictionary, a word from outside the list might make a ladder shorter.
  const wordBank = dictionary.value ? [] : [...new Set(wordsIn(list.value))].sort();
  output.replaceChildren(...(puzzles.length > 0 ? drawSheet(puzzles, wordBank) : []));
}
