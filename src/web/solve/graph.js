// Draws shortest ladders as one layered graph, with the first word at the top.

import { html, svg } from "../shared/dom.js";
import { t } from "../shared/wording.js";
import { layersOf } from "./layers.js";

/** @import { Stop } from "./layers.js" */

// In pixels. A layer is as high as a rung of tiles, so the two line up side by side.
const LAYER_HEIGHT = 52;
const BOX_HEIGHT = 26;
const BOX_PADDING = 10;
const MARGIN = 8;
const NARROWEST_GAP = 8;
const WIDEST_GAP = 56;
const FONT_SIZE = 14;
/** A wide graph shrinks this far to fit, and scrolls from there on. */
const SMALLEST_SCALE = 0.7;

/**
 * Fills `parent`, which must be on the page already: the graph spreads to suit its width.
 * @param {HTMLElement} parent
 * @param {string[][]} paths
 * @param {string[]} chosen the one of `paths` to mark, or empty
 */
export function drawGraph(parent, paths, chosen) {
  const layers = layersOf(paths);
  const stops = layers.flat();
  const fontFamily = getComputedStyle(parent).getPropertyValue("--word-font");
  const boxWidth = widestText(stops, fontFamily) + 2 * BOX_PADDING;
  const columns = layers.reduce((most, layer) => Math.max(most, layer.length), 1);
  const spareWidth = Math.floor(parent.clientWidth / columns) - boxWidth;
  const columnWidth = boxWidth + Math.min(Math.max(spareWidth, NARROWEST_GAP), WIDEST_GAP);
  const width = columns * columnWidth;
  const height = (layers.length - 1) * LAYER_HEIGHT + BOX_HEIGHT + 2 * MARGIN;

  /** @param {Stop} stop */
  const centreOf = (stop) => ({
    x: width / 2 + stop.place * columnWidth,
    y: MARGIN + BOX_HEIGHT / 2 + stop.depth * LAYER_HEIGHT,
  });
  /** @param {Stop} stop */
  const isChosen = (stop) => chosen[stop.depth] === stop.word;

  const links = stops.flatMap((from) =>
    [...from.neighbours]
      .filter(({ depth }) => depth > from.depth)
      .map((to) => link(centreOf(from), centreOf(to), isChosen(from) && isChosen(to))),
  );
  const boxes = stops.map((stop) => box(stop.word, centreOf(stop), boxWidth, isChosen(stop)));
  const font = { "font-family": fontFamily, "font-size": FONT_SIZE };
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const picture = svg("svg", { ...size, ...font, "aria-hidden": "true" }, [...links, ...boxes]);
  picture.style.minWidth = `${width * SMALLEST_SCALE}px`;

  const frame = html(
    "div",
    {
      class: "graph",
      role: "img",
      tabindex: 0,
      "aria-label": t("Graph of the ladders listed below"),
    },
    [picture],
  );
  parent.replaceChildren(frame);
  centreOn(
    frame,
    stops.filter(isChosen).map((stop) => centreOf(stop).x / width),
  );
}

/**
 * Scrolls a graph that is too wide for its frame to the middle of some places in it.
 * @param {HTMLElement} frame
 * @param {number[]} places from 0 at the left to 1 at the right
 */
function centreOn(frame, places) {
  const left = places.reduce((least, place) => Math.min(least, place), 1);
  const right = places.reduce((most, place) => Math.max(most, place), 0);
  frame.scrollLeft = ((left + right) / 2) * frame.scrollWidth - frame.clientWidth / 2;
}

/**
 * @param {Stop[]} stops
 * @param {string} fontFamily
 */
function widestText(stops, fontFamily) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas", {}).getContext("2d"));
  ruler.font = `bold ${FONT_SIZE}px ${fontFamily}`;
  return Math.ceil(
    stops.reduce((most, { word }) => Math.max(most, ruler.measureText(word).width), 0),
  );
}

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} isChosen
 */
function link(from, to, isChosen) {
  const [top, bottom] = [from.y + BOX_HEIGHT / 2, to.y - BOX_HEIGHT / 2];
  const middle = (top + bottom) / 2;
  return svg("path", {
    class: isChosen ? "chosen" : undefined,
    d: `M${from.x},${top} C${from.x},${middle} ${to.x},${middle} ${to.x},${bottom}`,
  });
}

/**
 * @param {string} word
 * @param {Point} centre
 * @param {number} width
 * @param {boolean} isChosen
 */
function box(word, { x, y }, width, isChosen) {
  const corner = { x: x - width / 2, y: y - BOX_HEIGHT / 2 };
  return svg("g", { class: isChosen ? "chosen" : undefined }, [
    svg("rect", { ...corner, width, height: BOX_HEIGHT, rx: BOX_HEIGHT / 2 }),
    svg("text", { x, y }, [word]),
  ]);
}
