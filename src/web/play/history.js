// The player's record, worked out from the stored games.

import { pointAt } from "../shared/address.js";
import { byId, html } from "../shared/dom.js";
import { counted, t } from "../shared/wording.js";
import { fieldsOf } from "./daily.js";
import { daysSince, inWords, today } from "./days.js";
import { Game } from "./game.js";
import { storedPuzzles } from "./stored-games.js";
import { describeJumble, isSolved, storedJumbles } from "./stored-jumbles.js";

/** @import { Day, Jumble } from "./stored-jumbles.js" */

const MOST_LISTED = 14;
const BARS = [
  t("On par"),
  ...[1, 2, 3].map((count) => t("{count} over", { count })),
  t("4 or more"),
];

export function showHistory() {
  const games = storedPuzzles().map((puzzle) => new Game(puzzle));
  const solved = games.filter(({ progress }) => progress.result);
  byId("record", HTMLElement).textContent = t("Streak: {streak}. Solved: {solved} of {games}.", {
    streak: counted(streakOf(solved), "day"),
    solved: solved.length,
    games: counted(games.length, "game"),
  });
  byId("record", HTMLElement).hidden = games.length === 0;
  byId("over-par", HTMLElement).replaceChildren(...(solved.length > 0 ? chartOf(solved) : []));
  byId("games", HTMLElement).replaceChildren(...games.slice(0, MOST_LISTED).map(itemOf));

  const jumbles = storedJumbles();
  byId("jumble-record", HTMLElement).textContent = t("Solved: {solved} of {games}.", {
    solved: jumbles.filter(({ jumble }) => isSolved(jumble)).length,
    games: counted(jumbles.length, "jumble"),
  });
  byId("jumble-record", HTMLElement).hidden = jumbles.length === 0;
  byId("jumbles", HTMLElement).replaceChildren(...jumbles.slice(0, MOST_LISTED).map(itemOfJumble));
}

/**
 * The days in a row whose puzzle was solved by the end of the day. Today's may be still to come.
 * @param {Game[]} solved
 */
function streakOf(solved) {
  const inTime = solved.filter(
    ({ puzzle, progress }) => !puzzle.own && (progress.result?.on ?? "") <= puzzle.date,
  );
  const daysAgo = new Set(inTime.map(({ puzzle }) => daysSince(puzzle.date, today())));
  const first = daysAgo.has(0) ? 0 : 1;
  let streak = 0;
  while (daysAgo.has(first + streak)) streak++;
  return streak;
}

/** @param {Game[]} solved */
function chartOf(solved) {
  const overs = solved.map(({ puzzle, progress }) => (progress.result?.steps ?? 0) - puzzle.par);
  const bars = overs.map((over) => Math.max(0, Math.min(over, BARS.length - 1)));
  const counts = BARS.map((_, bar) => bars.filter((own) => own === bar).length);
  return counts.map((count, bar) =>
    html("li", {}, [
      html("span", { class: "note" }, [BARS[bar] ?? ""]),
      html("meter", { max: Math.max(...counts), value: count, "aria-hidden": "true" }),
      String(count),
    ]),
  );
}

/** @param {Game} game */
function itemOf(game) {
  const { puzzle, progress } = game;
  const name = `${inWords(puzzle.date)}: ${puzzle.begin} → ${puzzle.end}`;
  const unsolved = progress.solution ? t("gave up") : t("not finished");
  return item(name, fieldsOf(puzzle), progress.result ? game.describe(progress.result) : unsolved);
}

/** @param {{ day: Day, jumble: Jumble }} stored */
function itemOfJumble({ day, jumble }) {
  const standing = isSolved(jumble) ? describeJumble(jumble) : t("not finished");
  return item(`${inWords(day.date)}: ${day.dictionary}`, { game: "jumble", ...day }, standing);
}

/**
 * @param {string} name
 * @param {Record<string, string>} fields
 * @param {string} standing
 */
function item(name, fields, standing) {
  const link = pointAt(html("a", {}, [name]), { view: "play", fields });
  return html("li", {}, [link, " ", html("span", { class: "note" }, [standing])]);
}
