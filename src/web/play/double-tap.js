// The first tap of a double tap can move the controls, so that the second lands on another.

/** Long enough for a slow one, or for a tap that is repeated because nothing seemed to happen. */
const DOUBLE_MS = 1200;
const NEAR_PIXELS = 30;

/**
 * Drops a second tap on the same spot, unless it is on the same button as the first and that
 * submits nothing, as when a player undoes two moves.
 * @param {HTMLElement} area
 * @param {string} buttons selects those whose taps move the controls
 */
export function ignoreDoubleTaps(area, buttons) {
  /** @type {MouseEvent | undefined} */
  let first;
  area.addEventListener("input", () => (first = undefined));
  /** @param {MouseEvent} tap */
  const judge = (tap) => {
    // A click that a key made has no `detail`.
    if (tap.detail === 0) return;
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < NEAR_PIXELS;
    const submits = tap.target instanceof HTMLButtonElement && tap.target.type === "submit";
    if (isSecond && (submits || tap.target !== first?.target)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.target instanceof HTMLButtonElement && tap.target.matches(buttons)) {
      first = tap;
    }
  };
  area.addEventListener("click", judge, { capture: true });
}
