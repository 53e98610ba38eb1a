// Words the server's errors for a person. Their own details are for programmers.

import { t } from "./wording.js";

/**
 * By an error's `limit`, or else its `field`, or else its `code`.
 * @type {Record<string, Record<string, string | undefined>>}
 */
const SENTENCES = {
  limit: {
    word_letters: t("One of the words is too long for this server."),
    inline_words: t("Your list is too long for this server."),
    page_size: t("That is more than this server makes at once. Ask for fewer."),
  },
  field: {
    moves: t("This dictionary doesn’t offer one of those moves. Untick it."),
    graphemes: t(
      "This dictionary has no word with one of those graphemes. Check the list of them.",
    ),
  },
  code: {
    body_too_large: t("Your list is too long for this server."),
    limit_exceeded: t("The answer is too large for this server to give."),
    deadline_exceeded: t("That took the server too long. Try fewer words or fewer moves."),
    overloaded: t("The server is busy. Try again in a moment."),
    request_timeout: t("Your list took too long to send. Try again."),
    unknown_dictionary: t("This server has no such dictionary. Choose another."),
    invalid_request: t("The server can’t use that. If you followed a link, it may be damaged."),
  },
};

/**
 * @param {number} status
 * @param {Record<string, string | undefined>} [problem]
 */
export function plainly(status, problem) {
  const sentences = Object.entries(SENTENCES).map(([member, by]) => by[problem?.[member] ?? ""]);
  return (
    sentences.find(Boolean) ??
    t("Something went wrong on the server (error {status}). Try again soon.", { status })
  );
}
