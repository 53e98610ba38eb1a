// The card that offers a search as a curl command and as a link.

import { fitsInLink } from "../shared/address.js";
import { urlOf } from "../shared/api.js";
import { offerCopy } from "../shared/clipboard.js";
import { byId } from "../shared/dom.js";
import { t } from "../shared/wording.js";
import { curlCommand } from "./curl.js";

const card = byId("request", HTMLElement);
const command = byId("command", HTMLPreElement);
const listNotInLink = byId("list-not-in-link", HTMLElement);
const status = byId("copy-status", HTMLElement);

offerCopy("copy-command", status, t("Command copied"), () => command.textContent);
offerCopy("copy-link", status, t("Link copied"), () => location.href);

/**
 * @param {string} route
 * @param {object} body
 * @param {string} list as pasted
 */
export function showSharing(route, body, list = "") {
  command.textContent = curlCommand(urlOf(route), body);
  listNotInLink.hidden = fitsInLink(list);
  status.textContent = "";
  card.hidden = false;
}

export function hideSharing() {
  card.hidden = true;
}
