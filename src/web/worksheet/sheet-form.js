// The form of the Worksheet view. It only reads and writes fields: worksheet.js makes the sheet.

import { go } from "../shared/address.js";
import { ENGLISH, defaultDictionary, has, preferredDictionary } from "../shared/dictionaries.js";
import { byId, onSubmit } from "../shared/dom.js";
import { setUpListField } from "../shared/list-field.js";
import { listOf, wordsIn } from "../shared/paste.js";
import { t } from "../shared/wording.js";
import { graphemes, setGraphemes, setUpGraphemes } from "./grapheme-field.js";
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
  dictionary.add(new Option(t("None: only my list"), ""));
  setUpGraphemes();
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
  kind.value = ["clued", "sounds"].find((own) => own === fields.kind) ?? "shortest";
  setGraphemes(fields.graphemes);
  level.value = LEVELS.find((own) => own === fields.level) ?? "easy";
  use.value = ["ends", "last"].find((own) => own === fields.use) ?? "rungs";
  count.value = fields.count ?? USUAL_COUNT;
  list.value = fields.words ?? "";
  for (const [choice, usual] of usualChoices(catalog)) {
    if (fields.seed && choice.value !== usual) chosen.add(choice);
  }
  showList();
  followList(catalog);
  if (fields.words === "") return t("Paste the class list: it was too long for the link.");
  if (!count.validity.valid) return t("Ask for 1 to {most} ladders.", { most: count.max });
  if (kind.value === "sounds" && graphemes().length === 0)
    return t("Choose a stage, or some graphemes.");
  return dictionary.value || list.value.trim()
    ? ""
    : t("Paste a class list, or choose a dictionary.");
}

/**
 * @param {Catalog} catalog
 * @returns {[HTMLSelectElement, string][]}
 */
function usualChoices(catalog) {
  const preferred = preferredDictionary(catalog) ?? "";
  const isJunior =
    (!hasList() || kind.value === "sounds") && preferred === ENGLISH && has(catalog, JUNIOR);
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
  use.disabled = !hasList() || dictionary.value === "" || kind.value === "sounds";
  byId("sound-fields", HTMLElement).hidden = kind.value !== "sounds";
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
    ...(kind.value === "sounds" && { graphemes: graphemes().join(",") }),
    ...(words.length > 0 && { use: use.disabled ? "rungs" : use.value, words: listOf(words) }),
  };
}
