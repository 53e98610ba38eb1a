// The Play view: fetches today's puzzle, and passes the player's actions to the game.

import { go } from "./address.js";
import * as api from "./api.js";
import { drawBoard, hideBoard } from "./board.js";
import { byId, onSubmit } from "./dom.js";
import { Game } from "./game.js";
import { preferredDictionary } from "./search.js";
import { newestTaskRunner } from "./tasks.js";

/** @import { Catalog } from "./api.js" */
/** @import { News } from "./game.js" */

const guess = byId("guess", HTMLInputElement);
const choice = byId("puzzle-dictionary", HTMLSelectElement);
const run = newestTaskRunner(byId("play-problem", HTMLElement), byId("board", HTMLElement));

/**
 * By date and dictionary, so that a look at another view or language loses no moves.
 * @type {Map<string, Game>}
 */
const games = new Map();
/** @type {Game | undefined} */
let shownGame;

/**
 * @param {Catalog} catalog
 * @returns {(fields: { dictionary?: string }) => void} shows an address
 */
export function setUpPlay(catalog) {
  for (const { name } of catalog.dictionaries) choice.add(new Option(name, name));
  choice.hidden = catalog.dictionaries.length === 0;
  choice.addEventListener("change", () =>
    go({ view: "play", fields: { dictionary: choice.value } }),
  );

  onSubmit(byId("move", HTMLFormElement), () =>
    act((game, signal) => game.play(guess.value, signal)),
  );
  byId("hint", HTMLButtonElement).onclick = () => act((game, signal) => game.hint(signal));
  byId("undo", HTMLButtonElement).onclick = () => act((game) => game.undo());
  byId("restart", HTMLButtonElement).onclick = () => act((game) => game.restart());

  return ({ dictionary = preferredDictionary(catalog) }) =>
    run((signal) => open(dictionary, signal));
}

/**
 * @param {string | undefined} dictionary
 * @param {AbortSignal} signal
 */
async function open(dictionary, signal) {
  const today = new Date();
  const title = today.toLocaleDateString("en-GB", { dateStyle: "long" });
  byId("puzzle-date", HTMLElement).textContent = title;
  if (dictionary === undefined)
    return hideBoard("This server has no dictionary to set a puzzle from.");
  choice.value = dictionary;
  hideBoard("");

  const seed = isoDate(today);
  const key = `${seed}/${dictionary}`;
  shownGame = games.get(key);
  if (!shownGame) {
    const puzzle = await api.puzzle({ dictionary, seed }, signal);
    if (!puzzle) return hideBoard(`The ${dictionary} dictionary has no puzzle today.`);
    shownGame = new Game(dictionary, puzzle);
    games.set(key, shownGame);
  }
  guess.value = "";
  drawBoard(shownGame, shownGame.isSolved ? shownGame.result() : { text: "" });
}

/**
 * By the player's own calendar, so that the puzzle changes at their midnight.
 * @param {Date} date
 */
function isoDate(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {(game: Game, signal: AbortSignal) => News | Promise<News>} action */
function act(action) {
  run(async (signal) => {
    const game = shownGame;
    if (!game) return;
    const news = await action(game, signal);
    drawBoard(game, news);
    if (game.isSolved) return byId("play-status", HTMLElement).focus();
    if (news.tone === "moved") guess.value = "";
    guess.focus();
    guess.select();
  });
}
