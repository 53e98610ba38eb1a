// The server's calendars: one that its operator has published, or else one that it draws.

import * as api from "../shared/api.js";
import { t } from "../shared/wording.js";
import { daysSince } from "./days.js";

/** @import { Calendar, Puzzle } from "../shared/api.js" */
/** @typedef {Record<"dictionary" | "levels" | "letters", string>} Kind */

/** A calendar has its related ends first, so it starts when they came. */
const FIRST_DATE = "2026-12-30";
const LONGEST = 3660;

/**
 * The published calendar of a dictionary. One that is named `daily` comes before any other.
 * @param {Calendar[]} calendars
 * @param {string | undefined} dictionary
 */
export function publishedFor(calendars, dictionary) {
  const own = calendars.filter((calendar) => calendar.dictionary === dictionary);
  return own.find(({ name }) => name === "daily") ?? own[0];
}

/**
 * @param {Calendar} calendar
 * @param {string} date
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle | undefined>} nothing if the calendar has no such day
 */
export async function publishedOn({ name, first_date, last_date }, date, signal) {
  if (date < first_date || last_date < date) return undefined;
  const day = await api.publishedDay({ name, date }, signal);
  if (day && !day.steps) throw new Error(t("This puzzle can’t be solved with today’s words."));
  return day;
}

/**
 * The puzzle of a date. A calendar that has run out starts again, so its pairs stay as far apart as
 * they can. The days before the first are a calendar of their own, which runs backwards.
 * @param {Kind} kind
 * @param {string} date
 * @param {AbortSignal} signal
 */
export async function drawnOn(kind, date, signal) {
  const days = daysSince(FIRST_DATE, date);
  const seed = days < 0 ? "earlier" : "daily";
  const offset = Math.abs(days) % LONGEST;
  const { days: found, length } = await dayOf(kind, seed, offset, signal);
  if (!length) return found[0];
  return (await dayOf(kind, seed, offset % length, signal)).days[0];
}

/**
 * @param {Kind} kind
 * @param {string} seed
 * @param {number} offset
 * @param {AbortSignal} signal
 */
export function dayOf(kind, seed, offset, signal) {
  const query = { ...kind, seed, first_date: FIRST_DATE, offset: String(offset), days: "1" };
  return api.schedule(query, signal);
}
