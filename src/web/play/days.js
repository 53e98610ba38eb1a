// Dates as YYYY-MM-DD, by the player's own calendar, so that the puzzle changes at their midnight.

import { LOCALE } from "../shared/wording.js";

export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {string | undefined} text
 * @returns {text is string}
 */
export function isDate(text = "") {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/**
 * "2 March 2027".
 * @param {string} date
 */
export function inWords(date) {
  return new Date(date).toLocaleDateString(LOCALE, { dateStyle: "long", timeZone: "UTC" });
}

/**
 * @param {string} first
 * @param {string} date
 */
export function daysSince(first, date) {
  return (Date.parse(date) - Date.parse(first)) / 86_400_000;
}
