// Takes the player's record to another browser, as a file of the stored records by their keys.

import { byId, html } from "../shared/dom.js";
import { VERSION, load, loadAll, save } from "../shared/store.js";
import { messageOf } from "../shared/tasks.js";
import { counted, t } from "../shared/wording.js";
import { today } from "./days.js";
import { isWholeGame } from "./stored-games.js";
import { isSolved, isWholeJumble } from "./stored-jumbles.js";

/**
 * For each kind of key: whether a record is whole, and what the browser's own and the file's come to.
 * @type {Map<string, { isWhole: (record: any) => boolean, merge: (own: any, other: any) => object }>}
 */
const KINDS = new Map([
  ["game", { isWhole: isWholeGame, merge: mergeGames }],
  ["jumble", { isWhole: isWholeJumble, merge: mergeJumbles }],
  ["day", { isWhole: (record) => typeof record?.end === "string", merge: (own) => own }],
]);

/** @param {() => void} onLoad */
export function setUpRecordFile(onLoad) {
  const status = byId("record-status", HTMLElement);
  const chooser = byId("record-file", HTMLInputElement);
  byId("save-record", HTMLButtonElement).onclick = download;
  byId("load-record", HTMLButtonElement).onclick = () => chooser.click();
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    status.textContent = await file.text().then(mergeFile).catch(messageOf);
    chooser.value = "";
    onLoad();
  });
}

function download() {
  const records = [...KINDS.keys()].flatMap((kind) => [...loadAll(`${kind}/`)]);
  const text = JSON.stringify({ version: VERSION, records: Object.fromEntries(records) });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  html("a", { href, download: `word-ladder-${today()}.json` }).click();
}

/**
 * @param {string} text
 * @returns {string} what came of it
 */
function mergeFile(text) {
  let games = 0;
  for (const [key, other] of recordsIn(text)) {
    const kind = KINDS.get(key.split("/")[0] ?? "");
    if (!kind?.isWhole(other) || other.version !== VERSION) continue;
    const own = load(key);
    save(key, kind.isWhole(own) ? kind.merge(own, other) : other);
    if (!key.startsWith("day/")) games++;
  }
  return t("Loaded {games}.", { games: counted(games, "game") });
}

/**
 * @param {string} text
 * @returns {[string, any][]}
 */
function recordsIn(text) {
  try {
    const { version, records } = JSON.parse(text);
    if (version === VERSION) return Object.entries(records);
  } catch {
    // It gets the same message as a file of another version.
  }
  throw new Error(
    t("That file is damaged, or is not a record that this page saved. Nothing has changed."),
  );
}

/**
 * A result comes before giving up, and that before a game in progress. No hint is forgotten.
 * @param {any} own
 * @param {any} other
 */
function mergeGames(own, other) {
  const hasEnded = own.result || (own.solution && !other.result);
  const isOtherAhead = other.result || other.solution || other.savedAt > own.savedAt;
  /** @param {string} name */
  const union = (name) => [...new Set([own[name] ?? [], other[name] ?? []].flat())];
  return {
    ...(isOtherAhead && !hasEnded ? other : own),
    hints: union("hints"),
    nudges: union("nudges"),
  };
}

/**
 * @param {any} own
 * @param {any} other
 */
function mergeJumbles(own, other) {
  const isOtherAhead = isSolved(other) || other.found.length > own.found.length;
  return isOtherAhead && !isSolved(own) ? other : own;
}
