// Starts the page, and shows the view that the address names.

import { setUpPlay } from "./play/play.js";
import { followAddress, pointAt } from "./shared/address.js";
import * as api from "./shared/api.js";
import { byId } from "./shared/dom.js";
import { messageOf } from "./shared/tasks.js";
import { t, translatePage } from "./shared/wording.js";
import { setUpSolve } from "./solve/solve.js";
import { setUpWorksheet } from "./worksheet/worksheet.js";

/** @import { Address } from "./shared/address.js" */

translatePage();
try {
  const catalog = await api.catalog();
  const views = {
    solve: setUpSolve(catalog),
    play: setUpPlay(catalog),
    worksheet: setUpWorksheet(catalog),
  };
  /** @type {Map<string, string>} */
  const lastShown = new Map();
  followAddress((address) => {
    const { view, fields } = address;
    // A form that the visitor comes back to keeps what was typed in it.
    const isReturn =
      byId(`${view}-view`, HTMLElement).hidden && lastShown.get(view) === JSON.stringify(fields);
    lastShown.set(view, JSON.stringify(fields));
    for (const name of Object.keys(views)) {
      const isShown = name === view;
      const link = byId(`${name}-link`, HTMLAnchorElement);
      byId(`${name}-view`, HTMLElement).hidden = !isShown;
      link.ariaCurrent = isShown ? "page" : null;
      // The link leads back to where the visitor left the view.
      if (isShown) pointAt(link, address);
    }
    document.title = titleOf(address);
    if (!isReturn || view === "play") views[view](fields);
  });
} catch (error) {
  byId("start-problem", HTMLElement).textContent = messageOf(error);
}

/** @param {Address} address */
function titleOf({ view, fields: { begin, end } }) {
  if (view === "play") return `${t("Play")} · word-ladder`;
  if (view === "worksheet") return `${t("Worksheet")} · word-ladder`;
  return begin && end ? `${begin} → ${end} · word-ladder` : "word-ladder";
}
