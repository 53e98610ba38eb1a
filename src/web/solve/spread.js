// The card that shows the breadth-first search spreading, layer by layer.

import * as api from "../shared/api.js";
import { html } from "../shared/dom.js";
import { messageOf } from "../shared/tasks.js";
import { andMore, counted, quoted, t } from "../shared/wording.js";

/** @import { Search } from "../shared/api.js" */

const MOST_LAYERS = 100;
const MOST_WORDS_A_LAYER = 30;

/**
 * The layers are fetched when the card is first opened, as they can be a whole dictionary.
 * @param {Search} search
 * @param {string[]} path the ladder that is shown, to mark in the layers
 */
export function spreadCard(search, path) {
  const body = html("div", { class: "stack" });
  const card = html("details", { class: "card spread-card" }, [
    html("summary", {}, [t("Watch the search spread")]),
    body,
  ]);
  card.addEventListener("toggle", async () => {
    if (!card.open || body.querySelector("ol")) return;
    try {
      const { layers, stopped } = await api.layers({ ...search, max_steps: MOST_LAYERS });
      body.replaceChildren(...drawLayers(layers, stopped, path));
    } catch (error) {
      body.replaceChildren(html("p", { class: "problem" }, [messageOf(error)]));
    }
  });
  return card;
}

/**
 * @param {string[][]} layers
 * @param {string} stopped
 * @param {string[]} path
 */
function drawLayers(layers, stopped, path) {
  // A longer ladder doesn't take one word from each layer.
  const isLonger = stopped === "end" && path.length > layers.length;
  const marked = new Set(isLonger ? [] : path);
  const widest = Math.max(...layers.map((layer) => layer.length));
  const rows = layers.map((layer, depth) => {
    const first = [...new Set([...layer.filter((word) => marked.has(word)), ...layer])];
    const shown = first.slice(0, MOST_WORDS_A_LAYER);
    const words = shown.flatMap((word) => [
      marked.has(word) ? html("mark", {}, [word]) : word,
      " ",
    ]);
    const more = layer.length - shown.length;
    return html("li", {}, [
      html("span", { class: "note" }, [
        t("Step {depth}: {words}", { depth, words: counted(layer.length, "word") }),
      ]),
      html("meter", { max: widest, value: layer.length, "aria-hidden": "true" }),
      html("p", {}, [...words, more > 0 ? andMore(more) : ""]),
    ]);
  });

  const last = layers.length - 1;
  const slider = html("input", { type: "range", min: 0, max: last, value: last });
  const outcome = html("p", { class: "note" });
  const ending = {
    end: isLonger
      ? t(
          "The last layer has the goal, so the shortest ladder has {steps}, and yours goes round.",
          { steps: counted(last, "step") },
        )
      : t("The last layer has the goal, so no ladder is shorter."),
    exhausted: t("No new word is left to try."),
  }[stopped];
  const reveal = () => {
    const depth = slider.valueAsNumber;
    for (const [own, row] of rows.entries()) row.hidden = own > depth;
    const seen = counted(layers.slice(0, depth + 1).flat().length, "word");
    outcome.textContent = `${t("{seen} seen.", { seen })} ${(depth === last && ending) || t("The search goes on.")}`;
  };
  slider.addEventListener("input", reveal);
  reveal();
  const start = quoted(layers[0]?.[0] ?? "");
  return [
    html("p", {}, [
      t("Each layer is every new word one move from the layer before, out from {start}.", {
        start,
      }),
    ]),
    html("label", { class: "field" }, [t("Layers shown"), slider]),
    html("ol", { class: "layers", "aria-label": t("Layers") }, rows),
    outcome,
  ];
}
