// Works out which letters a move touched. As on the server, a letter is a grapheme cluster.

import { t } from "./wording.js";

/**
 * @typedef {"changed" | "added" | "removed" | "rearranged"} Mark
 * @typedef {{ letter: string, mark?: Mark, isInPlace?: boolean }} Tile
 * @typedef {{ tiles: Tile[], caption: string }} Move
 */

const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });

/**
 * @param {string} word
 * @returns {Tile[]}
 */
export function plainTiles(word) {
  return Array.from(segmenter.segment(word), ({ segment }) => ({ letter: segment }));
}

/**
 * The tiles of `word`, one move from `previous`. A removed letter keeps a tile where it stood.
 * @param {string} previous
 * @param {string} word
 * @returns {Move}
 */
export function describeMove(previous, word) {
  const [before, tiles] = [plainTiles(previous), plainTiles(word)];
  const places = differingPlaces(before, tiles);
  const [place = 0] = places;
  const [from, to] = [before[place]?.letter ?? "", tiles[place]?.letter ?? ""];

  if (tiles.length > before.length) {
    return {
      tiles: tiles.with(place, { letter: to, mark: "added" }),
      caption: t("add {letter}", { letter: to }),
    };
  }
  if (tiles.length < before.length) {
    tiles.splice(place, 0, { letter: from, mark: "removed" });
    return { tiles, caption: t("remove {letter}", { letter: from }) };
  }
  if (places.length === 1) {
    return {
      tiles: tiles.with(place, { letter: to, mark: "changed" }),
      caption: `${from} → ${to}`,
    };
  }
  return {
    tiles: tiles.map((tile, at) => (places.includes(at) ? { ...tile, mark: "rearranged" } : tile)),
    caption: t("rearrange"),
  };
}

/**
 * A pasted list keeps its capitals, so case counts only where it is all that differs.
 * @param {Tile[]} before
 * @param {Tile[]} after
 */
function differingPlaces(before, after) {
  const places = [...Array(Math.max(before.length, after.length)).keys()];
  const exact = places.filter((at) => before[at]?.letter !== after[at]?.letter);
  const caseless = exact.filter((at) => folded(before[at]) !== folded(after[at]));
  return caseless.length > 0 ? caseless : exact;
}

/**
 * Going by way of capitals also joins σ with ς.
 * @param {Tile | undefined} tile
 */
function folded(tile) {
  return tile?.letter.normalize().toLowerCase().toUpperCase();
}
