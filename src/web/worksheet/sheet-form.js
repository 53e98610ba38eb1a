// The form of the Worksheet view. It only reads and writes fields: worksheet.js makes the sheet.

import { go } from "../shared/address.js";
import { ENGLISH, defaultDictionary, has, preferredDictionary } from "../shared/dictionaries.js";
import { byId, onSubmit } from "../shared/dom.js";
import { setUpListField } from "../shared/list-field.js";
import { listOf, wordsIn } from "../shared/paste.js";
import { LEVELS } from "./ladders.js";

/** @import { Catalog } from "../shared/api.js" */

export const JUNIOR = "english-junior";
const USUAL_COUNT = "8";

const form = byId("sheet-form", HTMLFormElement);
const list = byId("class-list", HTMLTextAreaElement);
const kind = byId("sheet-kind", HTMLSelectElement);
const dictionary = byId("sheet-dictionary", HTMLSelectElement);
const use = byId("sheet-use", HTMLSelectElement);
const level = byId("sheet-level", HTMLSelectElement);
const count = byId("sheet-count", HTMLInputElement);
const showList = setUpListField(list, "class-summary");

/**
 * The choices that the teacher has made, or that a link gave. The others follow the list.
 * @type {Set<EventTarget | null>}
 */
const chosen = new Set();

export const newSeed = () => Math.random().toString(36).slice(2, 10);

/**
 * @param {Catalog} catalog
 * @param {() => void} onEdit
 */
export function setUpSheetForm(catalog, onEdit) {
  for (const { name } of catalog.dictionaries) dictionary.add(new Option(name, name));
  dictionary.add(new Option("None: only my list", ""));
  form.addEventListener("input", ({ target }) => {
    chosen.add(target);
    // Only a clued ladder can lead to a word that isn't shown, and only a shortest one has two ends.
    if (target === use && use.value !== "rungs") {
      kind.value = use.value === "last" ? "clued" : "shortest";
      chosen.add(kind);
    }
    followList(catalog);
    onEdit();
  });
  // Each press makes new ladders, and the address keeps them.
  onSubmit(form, () => go({ view: "worksheet", fields: { ...formFields(), seed: newSeed() } }));
}

/**
 * @param {Catalog} catalog
 * @param {Record<string, string>} fields
 * @returns {string} what is wrong with them, if anything
 */
export function fillSheetForm(catalog, fields) {
  chosen.clear();
  dictionary.value = fields.dictionary ?? defaultDictionary(catalog) ?? "";
  kind.value = fields.kind === "clued" ? "clued" : "shortest";
  level.value = LEVELS.find((own) => own === fields.level) ?? "easy";
  use.value = ["ends", "last"].find((own) => own === fields.use) ?? "rungs";
  [count.value, list.value] = [fields.count ?? USUAL_COUNT, fields.words ?? ""];
  for (const [choice, usual] of usualChoices(catalog)) {
    if (fields.seed && choice.value !== usual) chosen.add(choice);
  }
  showList();
  followList(catalog);
  if (fields.words === "") return "Paste the class list: it was too long for the link.";
  if (!count.validity.valid) return `Ask for 1 to ${count.max} ladders.`;
  return dictionary.value || list.value.trim() ? "" : "Paste a class list, or choose a dictionary.";
}

/**
 * @param {Catalog} catalog
 * @returns {[HTMLSelectElement, string][]}
 */
function usualChoices(catalog) {
  const preferred = preferredDictionary(catalog) ?? "";
  const isJunior = !hasList() && preferred === ENGLISH && has(catalog, JUNIOR);
  return [
    [dictionary, isJunior ? JUNIOR : preferred],
    [kind, hasList() ? "shortest" : "clued"],
  ];
}

const hasList = () => list.value.trim() !== "";

/** @param {Catalog} catalog */
function followList(catalog) {
  for (const [choice, usual] of usualChoices(catalog))
    if (!chosen.has(choice)) choice.value = usual;
  if (use.value !== "rungs") use.value = kind.value === "clued" ? "last" : "ends";
  use.disabled = !hasList() || dictionary.value === "";
  count.disabled = !use.disabled && use.value === "last";
}

/** @returns {Record<string, string>} */
export function formFields() {
  const words = [...new Set(wordsIn(list.value))];
  return {
    kind: kind.value,
    dictionary: dictionary.value,
    level: level.value,
    count: count.value,
    ...(words.length > 0 && { use: use.disabled ? "rungs" : use.value, words: listOf(words) }),
  };
}
