// Which dictionary a view starts on.

/** @import { Catalog } from "./api.js" */

export const ENGLISH = "english";

/**
 * The dictionary of a link that names none. A server need not have a default, or any.
 * @param {Catalog} catalog
 */
export function defaultDictionary(catalog) {
  return catalog.default ?? catalog.dictionaries[0]?.name;
}

/**
 * The one that is named after the browser's language, unless the server has a default of its own.
 * @param {Catalog} catalog
 */
export function preferredDictionary(catalog) {
  const [code = "en"] = navigator.language.match(/^[a-z]{2,3}\b/i) ?? [];
  const language = new Intl.DisplayNames("en", { type: "language" }).of(code)?.toLowerCase();
  const isOffered = (catalog.default ?? ENGLISH) === ENGLISH && has(catalog, language);
  return isOffered ? language : defaultDictionary(catalog);
}

/**
 * @param {Catalog} catalog
 * @param {string | undefined} name
 */
export function has({ dictionaries }, name) {
  return dictionaries.some((dictionary) => dictionary.name === name);
}
