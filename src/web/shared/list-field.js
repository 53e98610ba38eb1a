// Shows under a pasted list what was read from it, with each word a button that removes it.

import { byId, html, smallButton } from "./dom.js";
import { listOf, readList } from "./paste.js";
import { counted, named, t } from "./wording.js";

/** More are shown on request, as a very long list would slow the page. */
const FIRST_SHOWN = 200;

/**
 * @param {HTMLTextAreaElement} list
 * @param {string} summaryId
 * @returns {() => void} shows the list anew, for when a script has changed it
 */
export function setUpListField(list, summaryId) {
  const summary = byId(summaryId, HTMLElement);
  const passed = html("span", { class: "passed-over" });
  const chips = html("div", { class: "row chips", role: "group", "aria-label": t("Words read") });
  summary.after(passed, chips);
  let most = FIRST_SHOWN;

  const show = () => {
    const { words: entries, passedOver } = readList(list.value);
    const words = [...new Set(entries)];
    const first =
      words.length > 6 ? `${words.slice(0, 4).join(", ")} … ${words.at(-1)}` : words.join(", ");
    summary.textContent =
      words.length > 0
        ? t("{count} read: {first}", { count: counted(words.length, "word"), first })
        : "";
    passed.textContent =
      passedOver.length > 0
        ? t("Passed over: {words}", { words: named([...new Set(passedOver)]) })
        : "";

    const bare = passedOver.map((entry) => entry.replace(/^[-–_]+|[-–_]+$/gu, "")).filter(Boolean);
    const takeAll = () => replace([...words, ...bare], words.length);
    if (bare.length > 0) passed.append(" ", smallButton(t("Read these too"), takeAll));

    const buttons = words.slice(0, most).map((word, index) =>
      smallButton(word, () => replace(words.toSpliced(index, 1), index), {
        "aria-label": t("Remove {word}", { word }),
        tabindex: index > 0 ? -1 : 0,
      }),
    );
    const showAll = () => {
      most = Infinity;
      show();
      focusOn(FIRST_SHOWN);
    };
    chips.replaceChildren(
      ...buttons,
      ...(words.length > most ? [smallButton(t("Show all"), showAll, { class: "small all" })] : []),
    );
  };
  /** @type {(words: string[], focused: number) => void} */
  const replace = (words, focused) => {
    list.value = listOf(words);
    list.dispatchEvent(new Event("input", { bubbles: true }));
    focusOn(focused);
  };
  /** @param {number} index */
  const focusOn = (index) => {
    const buttons = chips.querySelectorAll("button");
    (buttons[Math.max(0, Math.min(index, buttons.length - 1))] ?? list).focus();
  };
  // The words are one stop for Tab, and the arrow keys move among them.
  chips.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) focusOn([...chips.children].findIndex((chip) => chip === target) + step);
  });
  list.addEventListener("input", show);
  return show;
}
