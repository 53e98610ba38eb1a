// Merges shortest ladders into layers of words, ordered so that few links cross.

/**
 * `place` counts columns from the middle of the picture.
 * @typedef {{ word: string, depth: number, place: number, neighbours: Set<Stop> }} Stop
 */

const SWEEPS = 4;

/**
 * @param {string[][]} paths ladders of one length between the same two words
 * @returns {Stop[][]}
 */
export function layersOf(paths) {
  const layers = merge(paths);
  layers.forEach(spreadOut);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const layer of [...layers.toReversed(), ...layers]) untangle(layer);
  }
  return layers;
}

/** @param {string[][]} paths */
function merge(paths) {
  /** @type {Map<string, Stop>[]} */
  const layers = [];
  for (const path of paths) {
    /** @type {Stop | undefined} */
    let previous;
    for (const [depth, word] of path.entries()) {
      const layer = (layers[depth] ??= new Map());
      /** @type {Stop} */
      const stop = layer.get(word) ?? { word, depth, place: 0, neighbours: new Set() };
      layer.set(word, stop);
      if (previous) {
        previous.neighbours.add(stop);
        stop.neighbours.add(previous);
      }
      previous = stop;
    }
  }
  return layers.map((layer) => [...layer.values()]);
}

/**
 * The barycentre heuristic: each word moves towards the mean place of its neighbours.
 * @param {Stop[]} layer
 */
function untangle(layer) {
  /** @param {Stop} stop */
  const pull = ({ neighbours }) =>
    [...neighbours].reduce((sum, { place }) => sum + place, 0) / neighbours.size;
  layer.sort((left, right) => pull(left) - pull(right));
  spreadOut(layer);
}

/** @param {Stop[]} layer */
function spreadOut(layer) {
  for (const [index, stop] of layer.entries()) stop.place = index - (layer.length - 1) / 2;
}
