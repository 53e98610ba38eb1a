// The sheets that this browser has shown lately, so that no edit depends on a link that was never copied.

import { pointAt } from "../shared/address.js";
import { byId, html } from "../shared/dom.js";
import { forget, load, loadAll, save } from "../shared/store.js";
import { LOCALE, t } from "../shared/wording.js";
import { codeOf, fromField } from "./edits.js";

const MOST_KEPT = 30;

/**
 * @param {string} id
 * @returns {{ fields: Record<string, string>, isEdited: boolean } | undefined}
 */
export const keptSheet = (id) => load(`sheet/${id}`);

/**
 * @param {string} id
 * @param {Record<string, string>} fields those of its link
 * @param {boolean} isEdited
 */
export function keepSheet(id, fields, isEdited) {
  save(`sheet/${id}`, { fields, isEdited, savedAt: Date.now() });
  // A sheet that was only looked at never takes the place of one that was edited.
  const all = newestFirst().sort(([, a], [, b]) => b.isEdited - a.isEdited);
  for (const [key] of all.slice(MOST_KEPT)) forget(key);
}

const newestFirst = () => [...loadAll("sheet/")].sort(([, a], [, b]) => b.savedAt - a.savedAt);

/** @param {string | undefined} shownId */
export function showRecent(shownId) {
  const items = newestFirst().flatMap(([key, { fields, savedAt }]) => {
    const _id = key.slice("sheet/".length);
    const content = fromField(fields?.sheet);
    if (!content || _id === shownId) return [];
    const name = `${content.texts.get("title") ?? t("Word ladders")} · ${codeOf(content.ladders)}`;
    const link = pointAt(html("a", {}, [name]), { view: "worksheet", fields: { ...fields, _id } });
    const time = new Date(savedAt).toLocaleString(LOCALE, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return [
      html("li", {}, [
        link,
        " ",
        html("span", { class: "note" }, [`${content.ladders[0]?.join(" → ") ?? ""} · ${time}`]),
      ]),
    ];
  });
  byId("recent-sheets", HTMLElement).replaceChildren(...items);
  byId("recent", HTMLElement).hidden = items.length === 0;
}
