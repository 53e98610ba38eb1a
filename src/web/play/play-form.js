// The choices above the board.

import { go, pointAt } from "../shared/address.js";
import { byId } from "../shared/dom.js";
import { counted } from "../shared/wording.js";
import { inWords, isDate, today } from "./days.js";
import { offersOf } from "./offers.js";
import { save } from "./store.js";

/** @import { Choices } from "./daily.js" */

/** A date that is being typed is taken when the keys have been still this long. */
const TYPING_MS = 1000;

const form = byId("choices", HTMLElement);
const dictionary = byId("puzzle-dictionary", HTMLSelectElement);
const level = byId("puzzle-level", HTMLSelectElement);
const letters = byId("puzzle-letters", HTMLSelectElement);
const date = byId("puzzle-day", HTMLInputElement);

/** @type {Choices | undefined} */
let shownChoices;
/** The fields that name the game, which a new choice keeps. */
let game = {};

/** @param {string[]} dictionaries */
export function setUpChoices(dictionaries) {
  for (const name of dictionaries.toSorted()) dictionary.add(new Option(name, name));
  form.hidden = dictionaries.length === 0;
  // The day may change while the page stays open.
  document.addEventListener("visibilitychange", offerToday);
  setInterval(offerToday, 30_000);
  let typing = 0;
  date.addEventListener("keydown", ({ key }) => {
    clearTimeout(typing);
    typing = setTimeout(takeDate, key === "Enter" || key === "Tab" ? 0 : TYPING_MS);
  });
  const takeDate = () => {
    typing = 0;
    // A year that is still being typed is a date too.
    if (hasDate() && date.value !== shownChoices?.date) choose();
  };
  form.addEventListener("change", ({ target }) => {
    if (target !== date) choose();
    else if (!typing) takeDate();
  });
}

const hasDate = () => isDate(date.value) && !date.validity.rangeUnderflow;

function choose() {
  const day = hasDate() ? date.value : (shownChoices?.date ?? today());
  const chosen = { dictionary: dictionary.value, level: level.value, letters: letters.value };
  save("choices", chosen);
  go({ view: "play", fields: { ...game, ...chosen, date: day < today() ? day : today() } });
}

/**
 * Shows the choices at once, and their alternatives when the server has said which there are.
 * @param {Choices} choices
 * @param {boolean} [isJumble] a jumble has no level or length to choose
 */
export async function showChoices(choices, isJumble = false) {
  [shownChoices, game] = [choices, isJumble ? { game: "jumble" } : {}];
  level.hidden = letters.hidden = isJumble;
  const { dictionary: name, date: day } = choices;
  for (const own of ["ladder", "jumble"]) {
    const fields = { ...(own === "jumble" && { game: own }), dictionary: name, date: day };
    const link = pointAt(byId(`${own}-link`, HTMLAnchorElement), { view: "play", fields });
    link.ariaCurrent = (own === "jumble") === isJumble ? "page" : null;
  }
  const number = choices.number === "1" ? "" : `, puzzle ${choices.number}`;
  byId("puzzle-title", HTMLElement).textContent = inWords(choices.date) + number;
  dictionary.value = name;
  // Setting it, even to what it holds, would restart the typing of a part.
  if (date.value !== day) date.value = day;
  offerToday();

  /** @param {{ letters: string, level: string }[]} offers */
  const fill = (offers) => {
    const ofLength = offers.filter((offer) => offer.letters === choices.letters);
    const lengths = offers.map((offer) => offer.letters);
    setOptions(letters, lengths, choices.letters, (count) => counted(+count, "letter"));
    setOptions(
      level,
      ofLength.map((offer) => offer.level),
      choices.level,
      String,
    );
  };
  form.ariaBusy = "true";
  fill([]);
  const offers = isJumble ? [] : await offersOf(name).catch(() => []);
  if (shownChoices !== choices) return;
  fill(offers);
  form.ariaBusy = "false";
}

function offerToday() {
  if (!shownChoices) return;
  const link = pointAt(byId("today-link", HTMLAnchorElement), { view: "play", fields: game });
  link.hidden = shownChoices.date === today() && shownChoices.number === "1";
  if (date.max !== today()) date.max = today();
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => string} label
 */
function setOptions(select, values, chosen, label) {
  const options = [...new Set([...values, chosen])].map((value) => new Option(label(value), value));
  select.replaceChildren(...options);
  select.value = chosen;
}
