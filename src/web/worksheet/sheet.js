// Draws a worksheet: ladders with blank rungs, and then their answers on a page of their own.

import { html, smallButton } from "../shared/dom.js";
import { describeMove, plainTiles } from "../shared/letters.js";
import { t } from "../shared/wording.js";
import { codeOf } from "./edits.js";
import { hasClues } from "./ladders.js";
import { clueOf, printed } from "./printed.js";
import { soundBoxes, soundMove } from "./sounds.js";

/** @import { Sheet } from "./making.js" */
/** @typedef {Record<"swap" | "remove", (path: string[]) => void>} Actions */

/**
 * @param {Sheet} sheet
 * @param {Actions} actions
 */
export function drawSheet(sheet, actions) {
  const { plan, content } = sheet;
  const isClued = hasClues(plan);
  const label = () =>
    html("p", { class: "note sheet-code" }, [
      ...[printed("level", sheet), " · ", printed("sheet", sheet)],
      ` ${codeOf(content.ladders)}`,
    ]);
  const exercises = content.ladders.map((path, index) =>
    html("li", { class: path.some(isLong) ? "long-words" : undefined }, [
      tools(path, index + 1, actions),
      isClued ? cluedLadder(path, sheet) : shortestLadder(path),
    ]),
  );
  const blanks = [printed("name", sheet), printed("date", sheet)].map((text) =>
    html("span", {}, [text]),
  );
  const answers = content.ladders.map((path) => html("li", { dir: "auto" }, [path.join(" → ")]));
  return [
    html("section", { class: "card sheet" }, [
      html("h2", {}, [printed("title", sheet)]),
      withRunningHead(
        [label(), html("p", { class: "name-line" }, blanks)],
        [
          html("p", {}, [printed("instructions", sheet)]),
          ...(sheet.hasBank ? [bank(sheet)] : []),
          html("ol", { class: isClued ? "exercises clued" : "exercises" }, exercises),
        ],
      ),
    ]),
    html("section", { class: "card sheet answer-key" }, [
      html("h2", {}, [printed("key", sheet)]),
      withRunningHead(
        [label()],
        [...(isClued ? [] : [html("p", {}, [printed("others", sheet)])]), html("ol", {}, answers)],
      ),
    ]),
  ];
}

/**
 * Browsers print the head of a table again on each page.
 * @param {HTMLElement[]} head
 * @param {HTMLElement[]} body
 */
function withRunningHead(head, body) {
  /** @param {HTMLElement[]} content */
  const row = (content) => [html("tr", {}, [html("td", {}, content)])];
  return html("table", { role: "presentation" }, [
    html("thead", {}, row(head)),
    html("tbody", {}, row(body)),
  ]);
}

/**
 * @param {string[]} path
 * @param {number} number
 * @param {Actions} actions
 */
function tools(path, number, { swap, remove }) {
  return html("span", { class: "tools" }, [
    smallButton(t("Swap"), () => swap(path), {
      "aria-label": t("Swap ladder {number}", { number }),
    }),
    smallButton(t("Remove"), () => remove(path), {
      "aria-label": t("Remove ladder {number}", { number }),
    }),
  ]);
}

/**
 * Such a word's boxes leave too little room for a clue in a narrow column.
 * @param {string} word
 */
const isLong = (word) => plainTiles(word).length > 5;

/** @param {Sheet} sheet */
function bank(sheet) {
  const { plan, content } = sheet;
  const blanks = content.ladders.flatMap((path) => path.slice(1, hasClues(plan) ? undefined : -1));
  // With no dictionary, a word from outside the list might make a ladder shorter.
  const isWholeList = !hasClues(plan) && !plan.dictionary;
  const list = isWholeList ? plan.words.map((word) => word.toLowerCase()) : [];
  const words = [...new Set([...blanks, ...list])].sort(new Intl.Collator().compare);
  const heading = printed(isWholeList ? "only" : "bank", sheet);
  return html("p", { class: "word-bank", dir: "auto" }, [heading, `: ${words.join(", ")}.`]);
}

/** @param {string} word */
const lettersOf = (word) => plainTiles(word).map(({ letter }) => letter);

/** @param {string[]} path */
function shortestLadder(path) {
  const steps = path.length - 1;
  const rows = path.map((word, step) => boxes(lettersOf(word), step === 0 || step === steps));
  const label = t("From {begin} to {end} in {steps} steps", {
    begin: path[0],
    end: path[steps],
    steps,
  });
  return html("div", { role: "img", "aria-label": label, dir: "auto" }, rows);
}

/**
 * @param {string[]} path
 * @param {Sheet} sheet
 */
function cluedLadder(path, sheet) {
  const { sounds } = sheet.content;
  const rows = path.flatMap((word, step) => {
    const previous = path[step - 1];
    const own = sounds.get(word);
    const parts = own ? soundBoxes(word, own) : lettersOf(word);
    if (previous === undefined)
      return [boxes(parts, true), html("p", {}, [printed("start", sheet)])];
    const move = own
      ? soundMove(sounds.get(previous) ?? [], own)
      : describeMove(previous, word).tiles.find((tile) => tile.mark)?.mark;
    const instruction = html("small", {}, [printed(move ?? "changed", sheet)]);
    return [boxes(parts, false), html("p", {}, [instruction, clueOf(word, sheet)])];
  });
  return html(
    "div",
    { class: sheet.plan.kind === "sounds" ? "clued-rungs sounds" : "clued-rungs" },
    rows,
  );
}

/**
 * @param {string[]} parts
 * @param {boolean} isGiven
 */
function boxes(parts, isGiven) {
  const cells = parts.map((part) => html("span", {}, [isGiven ? part : ""]));
  return html("div", isGiven ? { class: "boxes given", dir: "auto" } : { class: "boxes" }, cells);
}
