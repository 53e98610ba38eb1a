// The second game: solve the clues of a chain's shuffled rungs, then put them in order.

import * as api from "../shared/api.js";
import { byId, html, smallButton } from "../shared/dom.js";
import { canMean, plainTiles } from "../shared/letters.js";
import { counted, quoted } from "../shared/wording.js";
import { load, save } from "./store.js";

/**
 * `order` has the positions in `path` as the rungs now stand. `found` has those that are solved,
 * and `shown` those among them that were given away.
 * @typedef {{ path: string[], clues: string[], order: number[], found: number[], shown: number[] }} Jumble
 */

const STEPS = 5;
const NONE = "This dictionary has too few clues for a jumble.";

const list = byId("jumble-rungs", HTMLElement);
const status = byId("jumble-status", HTMLElement);

let key = "";
/** @type {Jumble | undefined} */
let jumble;

/**
 * @param {{ dictionary: string, date: string }} choices
 * @param {AbortSignal} signal
 */
export async function openJumble({ dictionary, date }, signal) {
  [key, jumble] = [`jumble/${dictionary}/${date}`, undefined];
  list.replaceChildren();
  status.textContent = "";
  jumble = stored() ?? (await newJumble(dictionary, date, signal));
  draw();
}

/** Another tab may have played since. */
export function refreshJumble() {
  if (!jumble || JSON.stringify(stored() ?? jumble) === JSON.stringify(jumble)) return;
  jumble = stored();
  draw();
}

/** @returns {Jumble | undefined} */
function stored() {
  const { path, clues, order, found, shown } = load(key) ?? {};
  return [path, clues, order, found, shown].every(Array.isArray)
    ? { path, clues, order, found, shown }
    : undefined;
}

/**
 * @param {string} dictionary
 * @param {string} seed
 * @param {AbortSignal} signal
 */
async function newJumble(dictionary, seed, signal) {
  for (const letters of ["4", "3-8"]) {
    const fields = {
      dictionary,
      seed,
      letters,
      steps: STEPS,
      unique: true,
      count: 10,
      clues: true,
    };
    const answer = await api.chains(fields, signal);
    for (const { path } of answer.chains) {
      const clues = [...api.cluesIn(answer, path).values()];
      // The order of the clues has nothing to do with the chain's, and is the same for everyone.
      const order = [...path.keys()].sort((a, b) => (String(clues[a]) < String(clues[b]) ? -1 : 1));
      if (clues.every(Boolean) && !isInOrder(order))
        return { path, clues, order, found: [], shown: [] };
    }
  }
  return undefined;
}

/**
 * Only neighbours in a `unique` chain are one move apart, so no other order is a ladder.
 * @param {number[]} order
 */
function isInOrder(order) {
  return order.slice(1).every((rung, above) => Math.abs(rung - (order[above] ?? 0)) === 1);
}

/**
 * @param {string} [news]
 * @param {string} [focus] selects the control to go on with
 */
function draw(news = "", focus) {
  if (!jumble) return void (status.textContent = NONE);
  const { order, found, shown } = jumble;
  const left = order.length - found.length;
  const isSolved = left === 0 && isInOrder(order);
  const help = shown.length > 0 ? ` with ${counted(shown.length, "word")} shown` : "";
  const next = left > 0 ? `${counted(left, "clue")} to go.` : "Now put the rungs in order.";
  status.textContent = isSolved
    ? `Solved${help}: each rung is one letter from the next.`
    : `${news} ${next}`.trim();
  status.dataset.tone = isSolved ? "solved" : "";

  // What is half typed in one row outlasts the solving of another.
  const typed = new Map(
    [...list.querySelectorAll("input")].map(({ name, value }) => [name, value]),
  );
  const own = jumble;
  list.replaceChildren(
    ...order.map((rung) => rowOf(own, rung, left === 0 && !isSolved, typed.get(String(rung)))),
  );
  const control =
    focus && (list.querySelector(focus) ?? list.querySelector("input, button") ?? status);
  if (control instanceof HTMLElement) control.focus();
}

/**
 * @param {Jumble} own
 * @param {number} rung
 * @param {boolean} isMovable
 * @param {string} [typed]
 */
function rowOf(own, rung, isMovable, typed = "") {
  const [word, clue] = [own.path[rung] ?? "", own.clues[rung] ?? ""];
  const place = own.order.indexOf(rung);
  /** @type {(news: string, focus: string) => void} */
  const keep = (news, focus) => {
    save(key, own);
    draw(news, focus);
  };
  const find = () => {
    own.found.push(rung);
    keep(`${quoted(word)} it is.`, `li:nth-child(n + ${place + 2}) input`);
  };
  /** @type {(step: number, arrow: string, way: string) => HTMLElement} */
  const mover = (step, arrow, way) =>
    smallButton(
      arrow,
      () => {
        const to = Math.max(0, Math.min(place + step, own.order.length - 1));
        own.order.splice(to, 0, ...own.order.splice(place, 1));
        keep(`${quoted(word)} is now rung ${to + 1}.`, `li:nth-child(${to + 1}) [name=${way}]`);
      },
      { name: way, "aria-label": `Move ${word} ${way}` },
    );

  const controls = [];
  if (own.found.includes(rung)) {
    controls.push(html("b", { class: "found" }, [word]));
    if (isMovable) controls.push(mover(-1, "↑", "up"), mover(1, "↓", "down"));
  } else {
    const placeholder = counted(plainTiles(word).length, "letter");
    const attributes = { class: "word", name: rung, value: typed, placeholder, "aria-label": clue };
    const input = html("input", {
      ...attributes,
      autocapitalize: "none",
      autocomplete: "off",
      spellcheck: "false",
    });
    input.addEventListener("input", () => canMean(input.value.trim(), word) && find());
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && input.value.trim())
        status.textContent = `It is not ${quoted(input.value.trim())}.`;
    });
    const show = () => {
      own.shown.push(rung);
      find();
    };
    controls.push(input, smallButton("Show", show, { "aria-label": `Show the word for: ${clue}` }));
  }
  return html("li", {}, [
    html("span", { class: "note", dir: "auto" }, [clue]),
    html("div", { class: "row" }, controls),
  ]);
}
