// Starts the page, and shows the view that the address names.

import { followAddress, pointAt } from "./address.js";
import * as api from "./api.js";
import { byId } from "./dom.js";
import { setUpPlay } from "./play.js";
import { setUpSolve } from "./solve.js";
import { messageOf } from "./tasks.js";

/** @import { Address } from "./address.js" */

try {
  const catalog = await api.catalog();
  const views = { solve: setUpSolve(catalog), play: setUpPlay(catalog) };
  followAddress((address) => {
    for (const name of Object.keys(views)) {
      const isShown = name === address.view;
      const link = byId(`${name}-link`, HTMLAnchorElement);
      byId(`${name}-view`, HTMLElement).hidden = !isShown;
      link.ariaCurrent = isShown ? "page" : null;
      // The link leads back to where the visitor left the view.
      if (isShown) pointAt(link, address);
    }
    document.title = titleOf(address);
    views[address.view](address.fields);
  });
} catch (error) {
  byId("start-problem", HTMLElement).textContent = messageOf(error);
}

/** @param {Address} address */
function titleOf({ view, fields: { begin, end } }) {
  if (view === "play") return "Today’s puzzle · word-ladder";
  return begin && end ? `${begin} → ${end} · word-ladder` : "word-ladder";
}
