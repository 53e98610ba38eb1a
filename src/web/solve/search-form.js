// The form of the Solve view. It only reads and writes the address: solve.js does the searching.

import { go } from "../shared/address.js";
import { byId, onSubmit } from "../shared/dom.js";
import { setUpListField } from "../shared/list-field.js";
import { endsIn } from "../shared/paste.js";
import { counted, t } from "../shared/wording.js";
import { DEFAULT_MOVES, movesOf } from "./search.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */

/** No dictionary's name can hold a slash. */
const PASTED = "/pasted";

/** Whoever changes one choice may want to change another. */
const STAY = { _stay: "yes" };

const form = byId("search", HTMLFormElement);
const begin = byId("begin", HTMLInputElement);
const end = byId("end", HTMLInputElement);
const source = byId("source", HTMLSelectElement);
const list = byId("list", HTMLTextAreaElement);
const listField = byId("list-field", HTMLElement);
const showList = setUpListField(list, "list-summary");
const kind = byId("kind", HTMLSelectElement);
const via = byId("via", HTMLInputElement);
const moveBoxes = [...form.querySelectorAll("input")].filter(({ type }) => type === "checkbox");

/** The ends that the list named when it was last read. */
let pastedEnds = "";

/**
 * @param {Catalog} catalog
 * @param {() => void} onListEdit
 */
export function setUpForm({ dictionaries }, onListEdit) {
  for (const { name, words } of dictionaries) {
    source.add(new Option(`${name} (${counted(words, "word")})`, name));
  }
  source.add(new Option(t("Paste a list…"), PASTED));

  onSubmit(form, () => search({}));
  for (const choice of [source, kind, ...moveBoxes])
    choice.addEventListener("change", () => search(STAY));
  list.addEventListener("input", onListEdit);
  list.addEventListener("paste", ({ clipboardData }) => {
    // A line that is pasted again gives its ends again.
    if (endsIn(clipboardData?.getData("text") ?? "")) pastedEnds = "";
  });
  for (const input of [begin, end, list]) input.addEventListener("input", () => readPaste(input));
  byId("swap", HTMLButtonElement).addEventListener("click", () => {
    [begin.value, end.value] = [end.value, begin.value];
    search(STAY);
  });
}

/** @param {Fields} fields */
export function fillForm(fields) {
  begin.value = fields.begin ?? "";
  end.value = fields.end ?? "";
  listField.hidden = fields.words === undefined;
  source.value = listField.hidden ? (fields.dictionary ?? "") : PASTED;
  // A look at a dictionary must not throw away what was pasted.
  list.value = fields.words ?? list.value;
  pastedEnds = JSON.stringify(endsIn(list.value));
  showList();
  via.hidden = fields.via === undefined;
  via.value = fields.via ?? via.value;
  kind.value = via.hidden ? (fields.prefer === "common" ? "common" : "shortest") : "via";
  for (const box of moveBoxes) box.checked = movesOf(fields).includes(box.value);
}

/**
 * A whole `Input:` line fills the form, whichever field it is pasted into.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
function readPaste(input) {
  const ends = endsIn(input.value);
  // The visitor may have typed other ends since, and a further edit of the list must not undo that.
  const isNew = input === list ? JSON.stringify(ends) !== pastedEnds : input.value.includes("]");
  if (ends && isNew) {
    pastedEnds = JSON.stringify(ends);
    list.value = input.value;
    [begin.value, end.value, source.value, listField.hidden] = [
      ends.begin,
      ends.end,
      PASTED,
      false,
    ];
    showList();
  }
}

/** @param {Fields} more */
function search(more) {
  const moves = moveBoxes.flatMap((box) => (box.checked ? box.value : [])).join(",");
  const fields = {
    begin: begin.value,
    end: end.value,
    ...(moves !== DEFAULT_MOVES && { moves }),
    ...(kind.value === "common" && { prefer: "common" }),
    ...(kind.value === "via" && { via: via.value }),
    ...(source.value === PASTED ? { words: list.value } : { dictionary: source.value }),
    ...more,
  };
  go({ view: "solve", fields });
}
