// Writes a request as a curl command for a POSIX shell.

/** Linux refuses an argument past 128 KiB, and a UTF-16 unit can take three bytes. */
const LONGEST_ARGUMENT = 40_000;

/**
 * Words travel only inside the JSON object, where curl gives no meaning to @, [] or {}.
 * @param {string} url
 * @param {object} body
 */
export function curlCommand(url, body) {
  const json = shellQuoted(visibleJson(body));
  const curl = `curl ${shellQuoted(url)} -d`;
  // printf is built into the shell, so its argument may be of any length.
  return json.length <= LONGEST_ARGUMENT ? `${curl} ${json}` : `printf %s ${json} | ${curl} @-`;
}

/** @param {string} text */
function shellQuoted(text) {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/**
 * Escapes the characters that a terminal would obey or a reader could not see.
 * @param {object} value
 */
function visibleJson(value) {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character.split("").map(escaped).join(""),
  );
}
