// The second game: solve the clues of a chain's shuffled rungs, then put them in order.

import { linkTo } from "../shared/address.js";
import * as api from "../shared/api.js";
import { offerCopy } from "../shared/clipboard.js";
import { byId, html, smallButton } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { save } from "../shared/store.js";
import { inOrderTaskRunner } from "../shared/tasks.js";
import { counted, quoted, t } from "../shared/wording.js";
import { inWords } from "./days.js";
import { showHistory } from "./history.js";
import { newJumble } from "./new-jumble.js";
import { describeJumble, isSolved, keyOf, storedJumble } from "./stored-jumbles.js";

/** @import { Day, Jumble } from "./stored-jumbles.js" */

const list = byId("jumble-rungs", HTMLElement);
const status = byId("jumble-status", HTMLElement);
const runGuess = inOrderTaskRunner(byId("play-problem", HTMLElement), list);

/**
 * `first` is the jumble as it was opened. Once it is played, the stored record is its state.
 * @type {{ day: Day, first: Jumble } | undefined}
 */
let opened;
const current = () => opened && (storedJumble(opened.day) ?? opened.first);
let drawn = "";

offerCopy(
  "copy-jumble",
  byId("jumble-copy-status", HTMLElement),
  t("Result copied"),
  resultToShare,
);

/**
 * @param {Day} day
 * @param {AbortSignal} signal
 */
export async function openJumble({ dictionary, date }, signal) {
  opened = undefined;
  list.replaceChildren();
  status.textContent = "";
  byId("jumble-after", HTMLElement).hidden = true;
  const day = { dictionary, date };
  const first = storedJumble(day) ?? (await newJumble(day, signal));
  if (!first) status.textContent = t("This dictionary has too few clues for a jumble.");
  opened = first && { day, first };
  draw();
}

/** Another tab may have played since. */
export function refreshJumble() {
  if (JSON.stringify(current()) !== drawn) draw();
}

/**
 * @param {Partial<Jumble>} change
 * @param {string} news
 * @param {string} focus selects the control to go on with
 */
function keep(change, news, focus) {
  if (!opened) return;
  save(keyOf(opened.day), { ...current(), ...change });
  draw(news);
  showHistory();
  const control = list.querySelector(focus) ?? list.querySelector("input, button") ?? status;
  if (control instanceof HTMLElement) control.focus();
}

/**
 * @param {number} rung
 * @param {boolean} isShown whether it was given away
 */
function find(rung, isShown) {
  const jumble = current();
  if (!jumble || jumble.found.includes(rung)) return;
  const { path, order, found, shown } = jumble;
  keep(
    { found: [...found, rung], shown: isShown ? [...shown, rung] : shown },
    t("{word} it is.", { word: quoted(path[rung] ?? "") }),
    `li:nth-child(n + ${order.indexOf(rung) + 2}) input`,
  );
}

/**
 * @param {number} rung
 * @param {"up" | "down"} way
 */
function move(rung, way) {
  const jumble = current();
  if (!jumble) return;
  const { path, order } = jumble;
  const place = order.indexOf(rung);
  const to = way === "up" ? Math.max(place - 1, 0) : Math.min(place + 1, order.length - 1);
  keep(
    { order: order.toSpliced(place, 1).toSpliced(to, 0, rung) },
    t("{word} is now rung {number}.", { word: quoted(path[rung] ?? ""), number: to + 1 }),
    `li:nth-child(${to + 1}) [name=${way}]`,
  );
}

/**
 * The server knows which accents may be left out, so it is asked if the typing is the move to this rung.
 * @param {number} rung
 * @param {HTMLInputElement} input
 * @param {boolean} isFinal whether the player has finished typing, and should hear of a miss
 */
function guess(rung, input, isFinal) {
  const own = opened;
  const typed = input.value.trim();
  if (!own || !typed) return;
  const { path } = own.first;
  const end = path[rung] ?? "";
  if (typed.toLowerCase() === end.toLowerCase()) return find(rung, false);
  if (!isFinal && plainTiles(typed).length !== plainTiles(end).length) return;
  runGuess(async () => {
    const neighbour = path[rung - 1] ?? path[1] ?? "";
    const { complete } = await api.check({
      dictionary: own.day.dictionary,
      path: [neighbour, typed],
      end,
    });
    if (own !== opened) return;
    if (complete) {
      find(rung, false);
    } else if (isFinal) {
      status.textContent = t("It is not {word}.", { word: quoted(typed) });
      input.ariaInvalid = "true";
    }
  });
}

/** @param {string} [news] */
function draw(news = "") {
  const jumble = current();
  drawn = JSON.stringify(jumble);
  if (!jumble) return;
  const left = jumble.order.length - jumble.found.length;
  const next =
    left > 0
      ? t("{clues} to go.", { clues: counted(left, "clue") })
      : t("Now put the rungs in order.");
  status.textContent = isSolved(jumble)
    ? `${describeJumble(jumble)}: ${t("each rung is one letter from the next.")}`
    : `${news} ${next}`.trim();
  status.dataset.tone = isSolved(jumble) ? "solved" : "";
  byId("jumble-after", HTMLElement).hidden = !isSolved(jumble);

  // What is half typed in one row outlasts the solving of another.
  const typed = new Map(
    [...list.querySelectorAll("input")].map(({ name, value }) => [+name, value]),
  );
  const rows = jumble.order.map((rung) => {
    const controls = jumble.found.includes(rung)
      ? foundRung(jumble, rung)
      : blankRung(jumble, rung, typed.get(rung));
    return html("li", {}, [
      html("span", { class: "note", dir: "auto" }, [jumble.clues[rung] ?? ""]),
      html("div", { class: "row" }, controls),
    ]);
  });
  list.replaceChildren(...rows);
}

/**
 * @param {Jumble} jumble
 * @param {number} rung
 */
function foundRung(jumble, rung) {
  const word = jumble.path[rung] ?? "";
  /** @type {(way: "up" | "down", arrow: string) => HTMLElement} */
  const mover = (way, arrow) => {
    const attributes = {
      type: "button",
      class: "small",
      name: way,
      "aria-label": t(`Move {word} ${way}`, { word }),
    };
    const button = html("button", attributes, [arrow]);
    // Unlike a small button's, each of its taps counts.
    button.onclick = () => move(rung, way);
    return button;
  };
  const isMovable = jumble.found.length === jumble.order.length && !isSolved(jumble);
  const movers = isMovable ? [mover("up", "↑"), mover("down", "↓")] : [];
  return [html("b", { class: "found" }, [word]), ...movers];
}

/**
 * @param {Jumble} jumble
 * @param {number} rung
 * @param {string} [typed]
 */
function blankRung({ path, clues }, rung, typed = "") {
  const clue = clues[rung];
  const input = html("input", {
    class: "word",
    name: rung,
    value: typed,
    placeholder: counted(plainTiles(path[rung] ?? "").length, "letter"),
    "aria-label": clue,
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
  });
  input.addEventListener("input", () => {
    input.ariaInvalid = null;
    guess(rung, input, false);
  });
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") guess(rung, input, true);
  });
  const label = t("Show the word for: {clue}", { clue });
  return [input, smallButton(t("Show"), () => find(rung, true), { "aria-label": label })];
}

/** It has no word of the puzzle, and nor has its link. */
function resultToShare() {
  const jumble = current();
  if (!opened || !jumble) return "";
  const { dictionary, date } = opened.day;
  return [
    `word-ladder, ${t("Jumble")}, ${inWords(date)}, ${dictionary}`,
    jumble.found.map((rung) => (jumble.shown.includes(rung) ? "💡" : "🟩")).join(""),
    describeJumble(jumble),
    linkTo({ view: "play", fields: { game: "jumble", dictionary, date } }),
  ].join("\n");
}
