// The choices above the board, and the list of earlier games below it.

import { go, pointAt } from "../shared/address.js";
import { fieldsOf } from "./daily.js";
import { inWords, isDate, today } from "./days.js";
import { byId, html } from "../shared/dom.js";
import { storedGames } from "./game.js";
import { offersOf } from "./offers.js";
import { save } from "./store.js";
import { counted } from "../shared/wording.js";

/** @import { Choices } from "./daily.js" */

const MOST_LISTED = 14;

const form = byId("choices", HTMLElement);
const dictionary = byId("puzzle-dictionary", HTMLSelectElement);
const level = byId("puzzle-level", HTMLSelectElement);
const letters = byId("puzzle-letters", HTMLSelectElement);
const date = byId("puzzle-day", HTMLInputElement);

/** @type {Choices | undefined} */
let shownChoices;

/** @param {string[]} dictionaries */
export function setUpChoices(dictionaries) {
  for (const name of dictionaries.toSorted()) dictionary.add(new Option(name, name));
  form.hidden = dictionaries.length === 0;
  // The day may change while the page stays open.
  document.addEventListener("visibilitychange", offerToday);
  setInterval(offerToday, 30_000);
  form.addEventListener("change", ({ target }) => {
    // A year that is still being typed is a date too.
    if (!isDate(date.value) || date.validity.rangeUnderflow) {
      if (target === date) return;
      date.value = shownChoices?.date ?? today();
    }
    const chosen = { dictionary: dictionary.value, level: level.value, letters: letters.value };
    save("choices", chosen);
    go({ view: "play", fields: { ...chosen, date: date.value < today() ? date.value : today() } });
  });
}

/**
 * Shows the choices at once, and their alternatives when the server has said which there are.
 * @param {Choices} choices
 */
export async function showChoices(choices) {
  shownChoices = choices;
  const number = choices.number === "1" ? "" : `, puzzle ${choices.number}`;
  byId("puzzle-title", HTMLElement).textContent = inWords(choices.date) + number;
  [dictionary.value, date.value] = [choices.dictionary, choices.date];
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
  const offers = await offersOf(choices.dictionary).catch(() => []);
  if (shownChoices !== choices) return;
  fill(offers);
  form.ariaBusy = "false";
}

function offerToday() {
  if (!shownChoices) return;
  const link = pointAt(byId("today-link", HTMLAnchorElement), { view: "play", fields: {} });
  link.hidden = shownChoices.date === today() && shownChoices.number === "1";
  date.max = today();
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

export function listGames() {
  const games = storedGames().slice(0, MOST_LISTED);
  const items = games.map((game) => {
    const { puzzle, result } = game;
    const name = `${inWords(puzzle.date)}: ${puzzle.begin} → ${puzzle.end}`;
    const link = pointAt(html("a", {}, [name]), { view: "play", fields: fieldsOf(puzzle) });
    const standing = result ? game.describe(result) : "not finished";
    return html("li", {}, [link, " ", html("span", { class: "note" }, [standing])]);
  });
  byId("games", HTMLElement).replaceChildren(...items);
  byId("history", HTMLElement).hidden = games.length === 0;
}
