// Buttons that copy text.

import { byId, html } from "./dom.js";
import { t } from "./wording.js";

/**
 * @param {string} buttonId
 * @param {HTMLElement} status says how it went. It must not stand where it would move the button.
 * @param {string} confirmation
 * @param {() => string} text
 */
export function offerCopy(buttonId, status, confirmation, text) {
  byId(buttonId, HTMLButtonElement).addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text());
      status.textContent = confirmation;
    } catch {
      // Browsers offer the clipboard only to HTTPS and localhost.
      const shown = html("pre", {}, [text()]);
      status.replaceChildren(
        t("The browser won’t copy for this page, so copy this yourself:"),
        shown,
      );
      getSelection()?.selectAllChildren(shown);
    }
  });
}
