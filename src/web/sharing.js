// The card that offers a search as a curl command and as a link.

import { fitsInLink } from "./address.js";
import { urlOf } from "./api.js";
import { curlCommand } from "./curl.js";
import { byId } from "./dom.js";

/** @import { Search } from "./api.js" */

const card = byId("request", HTMLElement);
const command = byId("command", HTMLPreElement);
const listNotInLink = byId("list-not-in-link", HTMLElement);
const status = byId("copy-status", HTMLElement);

offerCopy("copy-command", "Command copied", () => command.textContent);
offerCopy("copy-link", "Link copied", () => location.href);

/**
 * @param {Search} search
 * @param {string} list as pasted
 */
export function showSharing(search, list = "") {
  command.textContent = curlCommand(urlOf("ladder"), search);
  listNotInLink.hidden = fitsInLink(list);
  status.textContent = "";
  card.hidden = false;
}

export function hideSharing() {
  card.hidden = true;
}

/**
 * @param {string} buttonId
 * @param {string} confirmation
 * @param {() => string} text
 */
function offerCopy(buttonId, confirmation, text) {
  const button = byId(buttonId, HTMLButtonElement);
  // Browsers offer the clipboard only to HTTPS and localhost.
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    status.textContent = await navigator.clipboard.writeText(text()).then(
      () => confirmation,
      () => "The browser refused to copy",
    );
  });
}
