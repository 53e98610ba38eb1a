// What the page keeps in the browser. Where storage is blocked or full, it lasts until a reload.
//
// Later releases must open what this one stores, so a record's meaning never changes within a
// version. Each is JSON under its own key, so that two tabs don't overwrite each other's games:
//
//   word-ladder/choices   { version, dictionary, level, letters }, as last chosen in Play
//   word-ladder/day/...   { version, begin, end }, the puzzle that a day's choices first gave
//   word-ladder/game/...  { version, puzzle, played, hints, isSolved, result, savedAt }, and perhaps
//                         more. play/stored-games.js has its fields and its two forms of key
//   word-ladder/jumble/... { version, path, clues, order, found, shown }
//   word-ladder/sheet/... { version, fields, isEdited, savedAt }, where fields are those of its link

export const VERSION = 1;
const PREFIX = "word-ladder/";

/**
 * The records that storage would not take.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @template Result
 * @param {() => Result} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any} nothing if the record is missing, damaged or of another version
 */
export function load(key) {
  const record = attempt(() => JSON.parse(unsaved.get(key) ?? localStorage[PREFIX + key]));
  return record?.version === VERSION ? record : undefined;
}

/**
 * @param {string} key
 * @param {object} record
 */
export function save(key, record) {
  const text = JSON.stringify({ version: VERSION, ...record });
  unsaved.set(key, text);
  // A record of a later release is left for that release.
  if (attempt(() => JSON.parse(localStorage[PREFIX + key]).version > VERSION)) return;
  attempt(() => {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  });
}

/**
 * @param {string} start
 * @returns {Map<string, any>} the records whose keys have that start
 */
export function loadAll(start) {
  const own = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const keys = new Set([...own.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  const wanted = [...keys].filter((key) => key.startsWith(start) && load(key));
  return new Map(wanted.map((key) => [key, load(key)]));
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}
