// The Worksheet view: shows the sheet that the address asks for, and passes the teacher's edits to it.
//
// `sheet` is the view's one state. It changes only in `commit`, once the server has answered.

import { linkTo, pointAt, refine } from "../shared/address.js";
import { offerCopy } from "../shared/clipboard.js";
import { byId, html, onSubmit, reveal } from "../shared/dom.js";
import { inOrderTaskRunner, newestTaskRunner } from "../shared/tasks.js";
import { named, t } from "../shared/wording.js";
import { headline, review } from "./advice.js";
import { addOwn, remove, swap, undo } from "./changes.js";
import { fromField } from "./edits.js";
import { hasClues } from "./ladders.js";
import { linkFields, newContent, planOf, sheetOf } from "./making.js";
import { followTyping } from "./printed.js";
import { keepSheet, keptSheet, showRecent } from "./recent.js";
import { fillSheetForm, formFields, setUpSheetForm } from "./sheet-form.js";
import { drawSheet } from "./sheet.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Change } from "./changes.js" */
/** @import { Sheet } from "./making.js" */

const output = byId("sheets", HTMLElement);
const status = byId("sheet-status", HTMLElement);
const advice = byId("sheet-advice", HTMLElement);
const problem = byId("sheet-problem", HTMLElement);
const editStatus = byId("sheet-edit-status", HTMLElement);
const copyStatus = byId("sheet-copy-status", HTMLElement);
const bank = byId("sheet-bank", HTMLInputElement);
const own = byId("own-ladder", HTMLInputElement);
const runOpening = newestTaskRunner(problem, output);
const runEdit = inOrderTaskRunner(problem, byId("sheet-tools", HTMLElement));

/** @type {Sheet | undefined} */
let sheet;
/**
 * The last sheet that was shown. What the teacher wrote on it goes on to the next.
 * @type {Sheet | undefined}
 */
let earlier;
/** It aborts when another sheet is opened. */
let opening = new AbortController().signal;

/**
 * @param {Catalog} catalog
 * @returns {(fields: Record<string, string>) => void} shows an address
 */
export function setUpWorksheet(catalog) {
  setUpSheetForm(catalog, showState);
  byId("print", HTMLButtonElement).addEventListener("click", () => print());
  offerCopy("copy-sheet", copyStatus, t("Link copied"), () =>
    sheet ? linkTo({ view: "worksheet", fields: linkFields(sheet) }) : "",
  );
  followTyping(output, (table, name, text) => {
    if (!sheet) return;
    const content = { ...sheet.content, [table]: new Map(sheet.content[table]).set(name, text) };
    commit({ ...sheet, content, isEdited: true });
  });
  bank.addEventListener("change", () => {
    const hasBank = bank.checked;
    edit(async () => ({ hasBank }));
  });
  byId("sheet-undo", HTMLButtonElement).onclick = () => edit(async () => undo(current()));
  onSubmit(byId("own-form", HTMLFormElement), () =>
    edit(async (signal) => {
      const change = await addOwn(own.value, current, signal);
      own.value = "";
      return change;
    }),
  );
  return (fields) => runOpening((signal) => open(catalog, fields, signal));
}

/**
 * @param {Catalog} catalog
 * @param {Record<string, string>} address
 * @param {AbortSignal} signal
 */
async function open(catalog, address, signal) {
  // The browser may have refused the last changes to the address, but the record has them all.
  const kept = keptSheet(address._id ?? "");
  const fields = { ...address, ...kept?.fields };
  opening = signal;
  earlier = sheet ?? earlier;
  sheet = undefined;
  const fault = fillSheetForm(catalog, fields);
  status.textContent = fields.seed ? fault : "";
  advice.replaceChildren();
  draw("");
  showRecent(undefined);
  const stored = fromField(fields.sheet);
  if (!stored && (fields.bank ?? fields.sheet) !== undefined) {
    throw new Error(t("This link is damaged: its end is missing. Ask for the whole link again."));
  }
  if (!stored && (!fields.seed || fault)) return;

  const form = formFields();
  const plan = planOf(catalog, fields, form);
  const content = stored ?? (await newContent(plan, earlier, signal));
  const made = await sheetOf({ plan, content, fields, form: JSON.stringify(form) }, signal);
  commit({ ...made, isEdited: kept?.isEdited ?? false });
  draw("");
  showRecent(made.id);
  reveal(status);

  const { remarks, offers } = await review(made, signal);
  commit({ ...current(), remarks });
  const links = offers.map(([label, change]) =>
    pointAt(html("a", { class: "suggestion" }, [label]), { view: "worksheet", fields: change }),
  );
  advice.replaceChildren(...links);
}

/** The teacher may have typed while the server answered, so this is read again after each wait. */
function current() {
  if (!sheet) throw new TypeError("no sheet is open");
  return sheet;
}

/** @param {Sheet} next */
function commit(next) {
  sheet = next;
  const fields = linkFields(next);
  if (next.isEdited || next.content.ladders.length > 0) keepSheet(next.id, fields, next.isEdited);
  if (!byId("worksheet-view", HTMLElement).hidden)
    refine({ view: "worksheet", fields: { ...fields, _id: next.id } });
  showState();
}

/** @param {(signal: AbortSignal) => Promise<Change>} change */
function edit(change) {
  const signal = opening;
  runEdit(async () => {
    try {
      signal.throwIfAborted();
      const { news = "", ...changed } = await change(signal);
      commit({ ...current(), ...changed, isEdited: true });
      draw(news);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
}

/** @type {import("./sheet.js").Actions} */
const actions = {
  swap: (old) => edit((signal) => swap(old, current, signal)),
  remove: (old) => edit((signal) => remove(old, current, signal)),
};

/** @param {string} news */
function draw(news) {
  const focused = output.contains(document.activeElement) && document.activeElement?.ariaLabel;
  output.replaceChildren(...(sheet?.content.ladders.length ? drawSheet(sheet, actions) : []));
  editStatus.textContent = news;
  showState();
  if (!focused) return;
  const controls = [...output.querySelectorAll("button, [contenteditable]")];
  const control =
    controls.find(({ ariaLabel }) => ariaLabel === focused) ?? byId("sheet-undo", HTMLElement);
  if (control instanceof HTMLElement) control.focus();
}

/** A sheet that no longer matches the form is put away, so that it can't be printed by mistake. */
function showState() {
  const isStale = sheet !== undefined && sheet.form !== JSON.stringify(formFields());
  const ladders = sheet?.content.ladders ?? [];
  copyStatus.textContent = "";
  byId("sheet-stale", HTMLElement).hidden = !isStale;
  output.hidden = status.hidden = advice.hidden = isStale;
  byId("sheet-tools", HTMLElement).hidden = !sheet || isStale;
  byId("sheet-edit", HTMLElement).hidden =
    isStale || !(sheet?.before.length || editStatus.textContent);
  for (const id of ["print", "copy-sheet"])
    byId(id, HTMLElement).hidden = ladders.length === 0 || isStale;
  if (!sheet) return;

  const { plan, content, clues } = sheet;
  bank.checked = sheet.hasBank;
  byId("sheet-undo", HTMLButtonElement).disabled = sheet.before.length === 0;
  const summary = `${headline(sheet)} ${sheet.remarks}`.trim();
  // A screen reader would read it out again at every key.
  if (status.textContent !== summary) status.textContent = summary;
  const rungs = new Set(hasClues(plan) ? ladders.flatMap((path) => path.slice(1)) : []);
  const blank = [...rungs].filter((word) => !(content.clues.get(word) ?? clues.get(word)));
  byId("sheet-missing", HTMLElement).textContent =
    blank.length > 0 ? t("Write a clue on the sheet for: {words}.", { words: named(blank) }) : "";
}
