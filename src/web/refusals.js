// Words the server's errors for a person. Their own details are for programmers.

/** @type {[RegExp, string][]} */
const SENTENCES = [
  [/limits\.word_letters/, "One of the words is too long for this server."],
  [/^body_too_large|limits\.inline_words/, "Your list is too long for this server."],
  [/limits\.page_size/, "That is more than this server makes at once. Ask for fewer."],
  [/^limit_exceeded/, "The answer is too large for this server to give."],
  [/^deadline_exceeded/, "That took the server too long. Try fewer words or fewer moves."],
  [/^overloaded|^draining/, "The server is busy. Try again in a moment."],
  [/^request_timeout/, "Your list took too long to send. Try again."],
  [/^unknown_dictionary/, "This server has no such dictionary. Choose another."],
  [/doesn't index the move/, "This dictionary doesn’t offer one of those moves. Untick it."],
  [/^invalid_/, "The server can’t use that. If you followed a link, it may be damaged."],
];

/**
 * @param {number} status
 * @param {{ code?: string, detail?: string }} [problem]
 */
export function plainly(status, problem) {
  const known = SENTENCES.find(([pattern]) => pattern.test(`${problem?.code} ${problem?.detail}`));
  return known?.[1] ?? `Something went wrong on the server (error ${status}). Try again soon.`;
}
