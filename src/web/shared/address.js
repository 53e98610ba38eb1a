// The page's state as an address that can be shared: #solve?begin=head&end=tail, #play or
// #worksheet.
// It is in the fragment so that a pasted list stays out of access logs and header limits.
// A field whose name starts with "_" is only for this tab's history, and is left out of links.

import { byId } from "./dom.js";

/** @typedef {{ view: "solve" | "play" | "worksheet", fields: Record<string, string> }} Address */

/** Safari opens no link of much more than this. */
const LONGEST_LIST_IN_LINK = 60_000;

/** @param {string} list */
export function fitsInLink(list) {
  return new URLSearchParams({ list }).toString().length <= LONGEST_LIST_IN_LINK;
}

/** @param {Address} address */
function fragmentOf({ view, fields }) {
  const query = new URLSearchParams(
    Object.entries(fields).filter(([name]) => !name.startsWith("_")),
  );
  if (!fitsInLink(fields.words ?? "")) query.set("words", "");
  // A full stop at the end would be taken for that of a sentence.
  return String(query) ? `#${view}?${query}`.replace(/\.$/u, "%2E") : `#${view}`;
}

/** @returns {Address} */
function currentAddress() {
  // The history entry also has a list that was too long for the link.
  if (history.state) return history.state;
  // A link that was copied from a sentence may have its punctuation.
  const fragment = location.hash.replace(/[.,;!)]+$/u, "");
  const [, view, query] = fragment.match(/^#(\w+)\??(.*)/) ?? [];
  const fields = Object.fromEntries(new URLSearchParams(query));
  return { view: view === "play" || view === "worksheet" ? view : "solve", fields };
}

/**
 * Calls `show` now, and after each `go`, back, forward or edit of the address.
 * @param {(address: Address) => void} show
 */
export function followAddress(show) {
  addEventListener("popstate", () => show(currentAddress()));
  show(currentAddress());
}

/** @param {Address} address */
export function go(address) {
  const fragment = fragmentOf(address);
  if (fragment === location.hash) history.replaceState(address, "");
  else history.pushState(address, "", fragment);
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Makes the address more exact, with no step in the history and nothing shown anew.
 * @param {Address} address
 */
export function refine(address) {
  try {
    history.replaceState(address, "", fragmentOf(address));
  } catch {
    // Safari refuses many changes a second. The next one catches up.
  }
  pointAt(byId(`${address.view}-link`, HTMLAnchorElement), address);
}

/** @param {Address} address */
export function linkTo(address) {
  return new URL(fragmentOf(address), location.href).href;
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Address} address
 */
export function pointAt(link, address) {
  link.href = fragmentOf(address);
  link.onclick = (event) => {
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (opensElsewhere) return;
    event.preventDefault();
    go(address);
  };
  return link;
}
