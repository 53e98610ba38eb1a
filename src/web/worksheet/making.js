// Makes the state of a sheet from an address, with all that the server must be asked for it.

import * as api from "../shared/api.js";
import { ENGLISH, has } from "../shared/dictionaries.js";
import { wordsIn } from "../shared/paste.js";
import { asField } from "./edits.js";
import { chooseLadders, hasClues } from "./ladders.js";
import { KIND_TEXTS, LEVEL_TEXT } from "./printed.js";
import { JUNIOR, newSeed } from "./sheet-form.js";
import { soundsOf } from "./sounds.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Content } from "./edits.js" */
/** @import { Plan } from "./ladders.js" */
/**
 * What is shown, what is stored and the link all follow from this.
 * @typedef {object} Sheet
 * @property {string} id names its record
 * @property {Record<string, string>} fields those of the address that asked for it
 * @property {string} form what the form held then
 * @property {Plan} plan
 * @property {Content} content
 * @property {Map<string, string>} clues the dictionary's
 * @property {boolean} hasBank
 * @property {boolean} isEdited
 * @property {string[][][]} before its ladders before each change that can be undone
 * @property {string} remarks what there is to say about its list
 */

/**
 * @param {Catalog} catalog
 * @param {Record<string, string>} fields
 * @param {Record<string, string>} form
 * @returns {Plan}
 */
export function planOf(catalog, fields, form) {
  const { kind = "", dictionary = "", level = "", use = "", count, graphemes } = form;
  return {
    kind: fields.kind ? kind : "",
    dictionary,
    level,
    use,
    seed: fields.seed ?? "",
    count: Number(count),
    words: wordsIn(fields.words ?? ""),
    graphemes: graphemes?.split(","),
    easier: dictionary === ENGLISH && has(catalog, JUNIOR) ? JUNIOR : undefined,
  };
}

/**
 * New ladders, with what the teacher wrote on the `earlier` sheet.
 * @param {Plan} plan
 * @param {Sheet | undefined} earlier
 * @param {AbortSignal} signal
 * @returns {Promise<Content>}
 */
export async function newContent(plan, earlier, signal) {
  const ladders = await chooseLadders(plan, signal);
  const same = earlier?.plan.kind === plan.kind ? earlier.content : undefined;
  const texts = new Map(earlier?.content.texts);
  if (!same) for (const name of KIND_TEXTS) texts.delete(name);
  if (earlier?.plan.level !== plan.level) texts.delete(LEVEL_TEXT);
  const typed = new Set(same?.own.map(String));
  const own = same?.ladders.filter((path) => typed.has(String(path))) ?? [];
  return {
    ladders: [...ladders.filter((path) => !typed.has(String(path))), ...own],
    own,
    texts,
    clues: new Map(earlier?.content.clues),
    sounds: new Map([...(same?.sounds ?? []), ...(await fetchSounds(ladders, plan, signal))]),
  };
}

/**
 * @param {{ plan: Plan, content: Content, fields: Record<string, string>, form: string }} parts
 * @param {AbortSignal} signal
 * @returns {Promise<Sheet>}
 */
export async function sheetOf(parts, signal) {
  const { plan, content, fields } = parts;
  // With no dictionary, the list is the only way to know which words are allowed.
  const hasBank = fields.bank ? fields.bank === "yes" : !plan.dictionary && !hasClues(plan);
  const clues = await fetchClues(content.ladders, plan, signal);
  const id = fields._id ?? newSeed();
  return { ...parts, id, clues, hasBank, isEdited: false, before: [], remarks: "" };
}

/**
 * @param {string[][]} ladders
 * @param {Plan} plan
 * @param {AbortSignal} signal
 * @returns {Promise<Map<string, string>>}
 */
export async function fetchClues(ladders, plan, signal) {
  if (!hasClues(plan) || !plan.dictionary) return new Map();
  return api.cluesOf(plan.dictionary, ladders.flat(), signal);
}

/**
 * @param {string[][]} ladders
 * @param {Plan} plan
 * @param {AbortSignal} signal
 */
export async function fetchSounds(ladders, plan, signal) {
  if (plan.kind !== "sounds") return [];
  const all = await Promise.all(ladders.map((path) => soundsOf(path, plan, signal)));
  return all.flatMap((sounds) => [...sounds]);
}

/**
 * The fields of a sheet's link. `bank` comes first and `sheet` last, so that a cut anywhere shows.
 * @param {Sheet} sheet
 * @returns {Record<string, string>}
 */
export function linkFields({ fields, hasBank, content }) {
  const others = Object.entries(fields).filter(
    ([name]) => !["bank", "sheet", "_id"].includes(name),
  );
  return { bank: hasBank ? "yes" : "no", ...Object.fromEntries(others), sheet: asField(content) };
}
