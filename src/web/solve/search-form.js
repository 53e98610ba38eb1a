// The form of the Solve view. It only reads and writes the address: solve.js does the searching.

import { go } from "../shared/address.js";
import { byId, onSubmit } from "../shared/dom.js";
import { endsIn, summaryOf } from "../shared/paste.js";
import { DEFAULT_MOVES, movesOf } from "./search.js";
import { counted } from "../shared/wording.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Fields } from "./search.js" */

/** No dictionary's name can hold a slash. */
const PASTED = "/pasted";

const form = byId("search", HTMLFormElement);
const begin = byId("begin", HTMLInputElement);
const end = byId("end", HTMLInputElement);
const source = byId("source", HTMLSelectElement);
const list = byId("list", HTMLTextAreaElement);
const listField = byId("list-field", HTMLElement);
const listSummary = byId("list-summary", HTMLElement);
const kind = byId("kind", HTMLSelectElement);
const via = byId("via", HTMLInputElement);
const moveBoxes = [...form.querySelectorAll("input")].filter(({ type }) => type === "checkbox");

/** @param {Catalog} catalog */
export function setUpForm({ dictionaries }) {
  for (const { name, words } of dictionaries) {
    source.add(new Option(`${name} (${counted(words, "word")})`, name));
  }
  source.add(new Option("Paste a list…", PASTED));

  onSubmit(form, search);
  for (const choice of [source, kind, ...moveBoxes]) choice.addEventListener("change", search);
  for (const input of [begin, end, list]) input.addEventListener("input", () => readPaste(input));
  byId("swap", HTMLButtonElement).addEventListener("click", () => {
    [begin.value, end.value] = [end.value, begin.value];
    search();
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
  listSummary.textContent = summaryOf(list.value);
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
  if (ends && (input === list || input.value.includes("]"))) {
    list.value = input.value;
    [begin.value, end.value, source.value, listField.hidden] = [
      ends.begin,
      ends.end,
      PASTED,
      false,
    ];
  }
  if (ends || input === list) listSummary.textContent = summaryOf(list.value);
}

function search() {
  const moves = moveBoxes.flatMap((box) => (box.checked ? box.value : [])).join(",");
  const fields = {
    begin: begin.value,
    end: end.value,
    ...(moves !== DEFAULT_MOVES && { moves }),
    ...(kind.value === "common" && { prefer: "common" }),
    ...(kind.value === "via" && { via: via.value }),
    ...(source.value === PASTED ? { words: list.value } : { dictionary: source.value }),
  };
  go({ view: "solve", fields });
}
