// The Worksheet view: makes the sheet that the address asks for, and keeps the address up to date
// as the teacher edits it.

import { fitsInLink, pointAt, refine } from "../shared/address.js";
import * as api from "../shared/api.js";
import { offerCopy } from "../shared/clipboard.js";
import { ENGLISH, has } from "../shared/dictionaries.js";
import { byId, html, onSubmit, reveal } from "../shared/dom.js";
import { wordsIn } from "../shared/paste.js";
import { newestTaskRunner } from "../shared/tasks.js";
import { named } from "../shared/wording.js";
import { review } from "./advice.js";
import { asField, fromField } from "./edits.js";
import { chooseLadders, standIns } from "./ladders.js";
import { leastOverlapping } from "./overlap.js";
import { ownLadder } from "./own-ladder.js";
import { JUNIOR, fillSheetForm, formFields, newSeed, setUpSheetForm } from "./sheet-form.js";
import { drawSheet } from "./sheet.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Sheet } from "./sheet.js" */

/** Safari refuses to change the address many times a second. */
const SAVING_MS = 400;

const output = byId("sheets", HTMLElement);
const status = byId("sheet-status", HTMLElement);
const advice = byId("sheet-advice", HTMLElement);
const editStatus = byId("sheet-edit-status", HTMLElement);
const copyStatus = byId("sheet-copy-status", HTMLElement);
const bank = byId("sheet-bank", HTMLInputElement);
const own = byId("own-ladder", HTMLInputElement);
const run = newestTaskRunner(byId("sheet-problem", HTMLElement), output);

/**
 * `fields` are those of the address, and `form` what the form held when the sheet was made.
 * @type {(Sheet & { fields: Record<string, string>, form: string, swapped: string[][] }) | undefined}
 */
let sheet;
/**
 * The last sheet that was shown. What the teacher wrote on it goes on to the next.
 * @type {Sheet | undefined}
 */
let earlier;
let saving = 0;

/**
 * @param {Catalog} catalog
 * @returns {(fields: Record<string, string>) => void} shows an address
 */
export function setUpWorksheet(catalog) {
  setUpSheetForm(catalog, showIfCurrent);
  byId("print", HTMLButtonElement).addEventListener("click", () => print());
  offerCopy("copy-sheet", copyStatus, "Link copied", () => {
    saveNow();
    return location.href;
  });
  bank.addEventListener("change", () => edit(() => {}));
  onSubmit(byId("own-form", HTMLFormElement), () =>
    edit(async ({ plan, content }, signal) => {
      content.ladders.push(await ownLadder(own.value, plan, signal));
      own.value = "";
      return `It is added as ladder ${content.ladders.length}.`;
    }),
  );
  return (fields) =>
    run(async (signal) => {
      clearTimeout(saving);
      [earlier, sheet] = [sheet ?? earlier, undefined];
      const fault = fillSheetForm(catalog, fields);
      [status.textContent, editStatus.textContent] = [fields.seed ? fault : "", ""];
      advice.replaceChildren();
      draw();
      if (!fields.seed) return;
      if (!fault || fromField(fields.sheet))
        await make(catalog, fields, signal).finally(() => reveal(status));
    });
}

/**
 * @param {Catalog} catalog
 * @param {Record<string, string>} fields
 * @param {AbortSignal} signal
 */
async function make(catalog, fields, signal) {
  const form = formFields();
  const { kind = "", dictionary = "", level = "", use = "", count } = form;
  const plan = {
    kind: fields.kind ? kind : "",
    dictionary,
    level,
    use,
    seed: fields.seed ?? "",
    count: Number(count),
    words: wordsIn(fields.words ?? ""),
    easier: dictionary === ENGLISH && has(catalog, JUNIOR) ? JUNIOR : undefined,
  };
  const stored = fromField(fields.sheet);
  const content = stored ?? {
    ladders: await chooseLadders(plan, signal),
    title: earlier?.content.title,
    instructions: earlier?.plan.kind === kind ? earlier.content.instructions : undefined,
    clues: new Map(earlier?.content.clues),
  };
  const made = { plan, content, clues: new Map(), fields, form: JSON.stringify(form), swapped: [] };
  await fetchClues(made, signal);
  sheet = made;
  // With no dictionary, the list is the only way to know which words are allowed.
  bank.checked = fields.bank ? fields.bank === "yes" : !dictionary && kind !== "clued";
  draw();
  saveNow();

  // A sheet that has been edited may have any number of ladders.
  const { text, offers } = await review(
    stored ? { ...plan, count: Math.min(plan.count, content.ladders.length || 1) } : plan,
    content.ladders,
    stored && use === "last" ? await chooseLadders(plan, signal) : [],
    signal,
  );
  const isCut = !fitsInLink(fields.words ?? "");
  status.textContent = isCut
    ? `${text} A link has the sheet, but your list is too long for it.`
    : text;
  const links = offers.map(([label, change]) =>
    pointAt(html("a", { class: "suggestion" }, [label]), {
      view: "worksheet",
      fields: { ...form, seed: plan.seed, ...change },
    }),
  );
  advice.replaceChildren(...links);
}

/**
 * @param {Sheet} made
 * @param {AbortSignal} signal
 */
async function fetchClues(made, signal) {
  const { kind, dictionary } = made.plan;
  if (kind === "clued" && dictionary)
    made.clues = await api.cluesOf(dictionary, made.content.ladders.flat(), signal);
}

/** @param {(edited: NonNullable<typeof sheet>, signal: AbortSignal) => void | Promise<string>} change */
function edit(change) {
  const edited = sheet;
  return run(async (signal) => {
    if (!edited) return;
    editStatus.textContent = "";
    const news = await change(edited, signal);
    await fetchClues(edited, signal);
    const focused = output.contains(document.activeElement) && document.activeElement?.ariaLabel;
    draw();
    saveNow();
    editStatus.textContent = news ?? "";
    const buttons = [...output.querySelectorAll("button")];
    if (focused)
      (buttons.find(({ ariaLabel }) => ariaLabel === focused) ?? buttons.at(-1) ?? own).focus();
  });
}

/** @param {number} index */
function swap(index) {
  edit(async ({ plan, content: { ladders }, swapped }, signal) => {
    const old = ladders[index] ?? [];
    const taken = new Set(ladders.flatMap((path) => [String(path), String(path.toReversed())]));
    const others = (await standIns({ ...plan, seed: newSeed() }, old, signal)).filter(
      (path) => !taken.has(String(path)),
    );
    // Those that the teacher has turned down count as on the sheet, so that they don't come back.
    const [path] = leastOverlapping(others, 1, [...ladders, ...swapped]);
    if (!path) throw new Error("There is no other ladder to put in its place.");
    swapped.push(...ladders.splice(index, 1, path));
    return `Ladder ${index + 1} is swapped.`;
  });
}

/** @param {number} index */
function remove(index) {
  edit(({ content }) => void content.ladders.splice(index, 1));
}

function draw() {
  copyStatus.textContent = "";
  const edited = () => {
    clearTimeout(saving);
    saving = setTimeout(saveNow, SAVING_MS);
    showIfCurrent();
  };
  const pages = sheet?.content.ladders.length
    ? drawSheet(sheet, bank.checked, { edited, swap, remove })
    : [];
  output.replaceChildren(...pages);
  showIfCurrent();
}

/** A sheet that no longer matches the form is put away, so that it can't be printed by mistake. */
function showIfCurrent() {
  const isStale = sheet !== undefined && sheet.form !== JSON.stringify(formFields());
  const isShown = output.hasChildNodes() && !isStale;
  byId("sheet-stale", HTMLElement).hidden = !isStale;
  output.hidden = status.hidden = advice.hidden = isStale;
  byId("sheet-tools", HTMLElement).hidden = !sheet || isStale;
  for (const id of ["print", "copy-sheet"]) byId(id, HTMLElement).hidden = !isShown;

  const blank = [...output.querySelectorAll(".clued-rungs [contenteditable]")].filter(
    (clue) => !clue.textContent.trim(),
  );
  const words = [...new Set(blank.map((clue) => clue.ariaLabel?.replace("Clue for ", "") ?? ""))];
  byId("sheet-missing", HTMLElement).textContent =
    words.length > 0 ? `Write a clue on the sheet for: ${named(words)}.` : "";
}

function saveNow() {
  if (!sheet || byId("worksheet-view", HTMLElement).hidden) return;
  const edits = { bank: bank.checked ? "yes" : "no", sheet: asField(sheet.content) };
  refine({ view: "worksheet", fields: { ...sheet.fields, ...edits } });
}
