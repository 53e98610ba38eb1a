// The player's record, worked out from the stored games.

import { pointAt } from "../shared/address.js";
import { byId, html } from "../shared/dom.js";
import { counted } from "../shared/wording.js";
import { fieldsOf } from "./daily.js";
import { daysSince, inWords, today } from "./days.js";
import { storedGames } from "./game.js";

/** @import { Game } from "./game.js" */

const MOST_LISTED = 14;
const BARS = ["On par", "1 over", "2 over", "3 over", "4 or more"];

export function showHistory() {
  const games = storedGames();
  const solved = games.filter(({ result }) => result);
  byId("record", HTMLElement).textContent =
    `Streak: ${counted(streakOf(solved), "day")}. Solved: ${solved.length} of ${counted(games.length, "game")}.`;
  byId("over-par", HTMLElement).replaceChildren(...(solved.length > 0 ? chartOf(solved) : []));
  byId("games", HTMLElement).replaceChildren(...games.slice(0, MOST_LISTED).map(itemOf));
  byId("history", HTMLElement).hidden = games.length === 0;
}

/**
 * The days in a row that have a solved puzzle. Today's may be still to come.
 * @param {Game[]} solved
 */
function streakOf(solved) {
  const daysAgo = new Set(solved.map(({ puzzle }) => daysSince(puzzle.date, today())));
  const first = daysAgo.has(0) ? 0 : 1;
  let streak = 0;
  while (daysAgo.has(first + streak)) streak++;
  return streak;
}

/** @param {Game[]} solved */
function chartOf(solved) {
  const overs = solved.map(({ puzzle, result }) => (result?.steps ?? 0) - puzzle.par);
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
  const { puzzle, result, solution } = game;
  const name = `${inWords(puzzle.date)}: ${puzzle.begin} → ${puzzle.end}`;
  const link = pointAt(html("a", {}, [name]), { view: "play", fields: fieldsOf(puzzle) });
  const standing = result ? game.describe(result) : solution ? "gave up" : "not finished";
  return html("li", {}, [link, " ", html("span", { class: "note" }, [standing])]);
}
