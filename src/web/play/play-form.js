// The choices above the board.

import { go, pointAt } from "../shared/address.js";
import { byId } from "../shared/dom.js";
import { save } from "../shared/store.js";
import { asLevel, counted, t } from "../shared/wording.js";
import { LEVELS } from "./daily.js";
import { inWords, isDate, today } from "./days.js";
import { lengthsOf } from "./lengths.js";

/** @import { Choices } from "./daily.js" */

/** A date that is being typed is taken when the keys have been still this long. */
const TYPING_MS = 1000;

const form = byId("choices", HTMLElement);
const dictionary = byId("puzzle-dictionary", HTMLSelectElement);
const level = byId("puzzle-level", HTMLSelectElement);
const letters = byId("puzzle-letters", HTMLSelectElement);
const date = byId("puzzle-day", HTMLInputElement);

/** @type {(Choices & { own?: string }) | undefined} */
let shownChoices;
/** The fields that name the game, which a new choice keeps. */
let game = {};

/** @param {string[]} dictionaries */
export function setUpChoices(dictionaries) {
  for (const name of dictionaries.toSorted()) dictionary.add(new Option(name, name));
  for (const name of LEVELS) level.add(new Option(t(asLevel(name)), name));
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
  go({ view: "play", fields: { ...game, ...chosen, ...dateField(day < today() ? day : today()) } });
}

/**
 * An address with no date goes on meaning today.
 * @param {string} day
 * @returns {Record<string, string>}
 */
const dateField = (day) => (day === today() ? {} : { date: day });

/**
 * Shows the choices at once, and the other lengths when the server has said which there are.
 * @param {Choices & { own?: string }} choices
 * @param {{ isJumble?: boolean, isPublished?: boolean }} kind neither has a level or length to choose
 */
export async function showChoices(choices, { isJumble = false, isPublished = false }) {
  shownChoices = choices;
  game = isJumble ? { game: "jumble" } : {};
  level.hidden = letters.hidden = isJumble || isPublished;
  const { dictionary: name, date: day } = choices;
  for (const own of ["ladder", "jumble"]) {
    const fields = { ...(own === "jumble" && { game: own }), dictionary: name, ...dateField(day) };
    const link = pointAt(byId(`${own}-link`, HTMLAnchorElement), { view: "play", fields });
    link.ariaCurrent = (own === "jumble") === isJumble ? "page" : null;
  }
  const number =
    choices.number === "1" ? "" : `, ${t("puzzle {number}", { number: choices.number })}`;
  byId("puzzle-title", HTMLElement).textContent = choices.own
    ? t("A pair of your own")
    : inWords(choices.date) + number;
  dictionary.value = name;
  level.value = choices.level;
  // Setting it, even to what it holds, would restart the typing of a part.
  if (date.value !== day) date.value = day;
  offerToday();

  form.ariaBusy = "true";
  showLengths([], choices.letters);
  const lengths = letters.hidden ? [] : await lengthsOf(name).catch(() => []);
  if (shownChoices !== choices) return;
  showLengths(lengths, choices.letters);
  form.ariaBusy = "false";
}

function offerToday() {
  if (!shownChoices) return;
  const link = pointAt(byId("today-link", HTMLAnchorElement), { view: "play", fields: game });
  link.hidden = shownChoices.date === today() && shownChoices.number === "1" && !shownChoices.own;
  if (date.max !== today()) date.max = today();
}

/**
 * @param {string[]} lengths
 * @param {string} chosen
 */
function showLengths(lengths, chosen) {
  const all = [...new Set([...lengths, chosen])].sort((a, b) => +a - +b);
  letters.replaceChildren(...all.map((count) => new Option(counted(+count, "letter"), count)));
  letters.value = chosen;
}
