// Chooses ladders that give away as little of each other as they can.

/**
 * A step is the same in either direction.
 * @param {string[]} path
 */
const stepsOf = (path) => path.slice(1).map((word, at) => JSON.stringify([word, path[at]].sort()));

/**
 * The same words in another order are no new ladder. Next worst is for one to lie inside the other,
 * then to share a step, and then to share a word.
 * @param {string[]} path
 * @param {string[]} other
 */
function overlap(path, other) {
  if (String(path.toSorted()) === String(other.toSorted())) return Infinity;
  const theirs = new Set(stepsOf(other));
  const steps = stepsOf(path).filter((step) => theirs.has(step)).length;
  const isInside = steps === Math.min(path.length, other.length) - 1;
  return (
    10_000 * Number(isInside) + 100 * steps + path.filter((word) => other.includes(word)).length
  );
}

/**
 * Takes `count` of the candidates, each time the one that overlaps least with those before.
 * @param {string[][]} candidates
 * @param {number} count
 * @param {string[][]} [others] those that are on the sheet already
 */
export function leastOverlapping(candidates, count, others = []) {
  const left = candidates.map((path) => ({
    path,
    cost: others.reduce((sum, other) => sum + overlap(path, other), 0),
  }));
  const chosen = [];
  while (chosen.length < count) {
    const best = left.sort((a, b) => a.cost - b.cost).shift();
    if (!best || best.cost === Infinity) break;
    chosen.push(best.path);
    for (const candidate of left) candidate.cost += overlap(candidate.path, best.path);
  }
  return chosen;
}
