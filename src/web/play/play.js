// The Play view: opens the puzzle that the address names, and passes the player's actions to the game.

import { go, linkTo, refine } from "../shared/address.js";
import * as api from "../shared/api.js";
import { offerCopy } from "../shared/clipboard.js";
import { defaultDictionary, preferredDictionary } from "../shared/dictionaries.js";
import { byId, onSubmit } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { inOrderTaskRunner, newestTaskRunner } from "../shared/tasks.js";
import { asLevel, counted, t } from "../shared/wording.js";
import { announce, drawBoard, hideBoard } from "./board.js";
import { publishedFor } from "./calendar.js";
import {
  choicesIn,
  choicesOf,
  fieldsOf,
  pairIn,
  puzzleOfDay,
  puzzleOfPair,
  wordlessFieldsOf,
} from "./daily.js";
import { inWords, today } from "./days.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { Game } from "./game.js";
import { showHistory } from "./history.js";
import { openJumble, refreshJumble } from "./jumble.js";
import { setUpChoices, showChoices } from "./play-form.js";
import { setUpRecordFile } from "./record-file.js";
import { storedProgress } from "./stored-games.js";

/** @import { Calendar, Catalog } from "../shared/api.js" */
/** @import { Choices, Pair } from "./daily.js" */
/** @import { News } from "./game.js" */

const guess = byId("guess", HTMLInputElement);
const view = byId("play-view", HTMLElement);
const status = byId("play-status", HTMLElement);
const problem = byId("play-problem", HTMLElement);
const copyStatus = byId("play-copy-status", HTMLElement);
const runOpening = newestTaskRunner(problem, byId("board", HTMLElement));
const runAction = inOrderTaskRunner(problem, byId("move", HTMLElement));

/** @type {Game | undefined} */
let shownGame;
/** Its progress when it was last drawn. */
let drawn = "";
/** @type {Calendar[] | undefined} */
let calendars;

/**
 * @param {Catalog} catalog
 * @returns {(fields: Record<string, string>) => void} shows an address
 */
export function setUpPlay(catalog) {
  setUpChoices(catalog.dictionaries.map(({ name }) => name));
  setUpRecordFile(catchUp);
  ignoreDoubleTaps(view, "#turn button, #after button");
  addEventListener("storage", catchUp);

  onSubmit(byId("move", HTMLFormElement), submitGuess);
  byId("hint", HTMLButtonElement).onclick = () => act((game) => game.hint());
  byId("undo", HTMLButtonElement).onclick = () => act((game) => game.undo());
  byId("restart", HTMLButtonElement).onclick = () => act((game) => game.startAgain());
  byId("give-up", HTMLButtonElement).onclick = () => {
    if (confirm(t("Show the solution? The puzzle then counts as not solved.")))
      act((game) => game.giveUp());
  };
  byId("another", HTMLButtonElement).onclick = () => {
    if (!shownGame) return;
    const choices = choicesOf(shownGame.puzzle);
    go({ view: "play", fields: { ...choices, number: String(+choices.number + 1) } });
  };
  offerCopy("copy-puzzle", copyStatus, t("Link copied"), () => location.href);
  offerCopy("copy-result", copyStatus, t("Result copied"), resultToShare);

  return (fields) =>
    runOpening(async (signal) => {
      const focused = document.activeElement;
      await show(catalog, isDoneWith(fields) ? {} : fields, signal);
      // The control that led here was hidden meanwhile, and lost the focus.
      const hasLostFocus = document.activeElement !== focused || focused?.closest("[hidden]");
      if (view.contains(focused) && hasLostFocus) focusOnTurn();
    });
}

/**
 * Whether this tab opened the game as today's on an earlier day, and it is over.
 * @param {Record<string, string>} fields
 */
function isDoneWith(fields) {
  const { _today: date, dictionary = "" } = fields;
  const pair = pairIn(fields);
  if (!date || !pair || date === today()) return false;
  const { result, solution } = storedProgress({ dictionary, date, ...pair });
  return Boolean(result ?? solution);
}

/**
 * @param {Catalog} catalog
 * @param {Record<string, string>} fields
 * @param {AbortSignal} signal
 */
async function show(catalog, fields, signal) {
  const pair = pairIn(fields);
  const isJumble = fields.game === "jumble";
  // A link to a pair means the same in every language.
  const preferred = pair ? defaultDictionary(catalog) : preferredDictionary(catalog);
  shownGame = undefined;
  copyStatus.textContent = "";
  hideBoard(preferred ? "" : t("This server has no dictionary to set a puzzle from."));
  byId("jumble", HTMLElement).hidden = !(preferred && isJumble);
  showHistory();
  if (!preferred) return;

  calendars ??= await api.calendars();
  signal.throwIfAborted();
  const daily = pair ? undefined : (publishedFor(calendars, preferred) ?? calendars[0]);
  const names = catalog.dictionaries.map(({ name }) => name);
  const choices = choicesIn(fields, [daily?.dictionary ?? preferred, ...names]);
  if (isJumble)
    await Promise.all([showChoices(choices, { isJumble }), openJumble(choices, signal)]);
  else await open(choices, pair, fields._today, signal);
}

function focusOnTurn() {
  const target = shownGame?.isOver === false ? guess : status;
  target.focus({ preventScroll: true });
}

/** Shows what another tab has played, or a file has brought. */
function catchUp() {
  const game = shownGame;
  showHistory();
  refreshJumble();
  if (!game) return;
  runAction(async () => {
    await game.fetchClues();
    if (game === shownGame && JSON.stringify(game.progress) !== drawn) draw(game, game.standing());
  });
}

/**
 * @param {Game} game
 * @param {News} news
 */
function draw(game, news) {
  drawn = JSON.stringify(game.progress);
  drawBoard(game, news);
}

/**
 * @param {Choices} choices
 * @param {Pair | undefined} pair
 * @param {string | undefined} openedOn the day on which this tab opened it as today's, if it did
 * @param {AbortSignal} signal
 */
async function open(choices, pair, openedOn, signal) {
  const calendar = publishedFor(calendars ?? [], choices.dictionary);
  const kind = { isPublished: calendar !== undefined };
  const finding = pair
    ? puzzleOfPair(choices, pair, signal)
    : puzzleOfDay(choices, calendar, signal);
  const puzzle = await finding.catch((error) => {
    // The player can then choose something else.
    if (!signal.aborted) showChoices(choices, kind);
    throw error;
  });
  if (!puzzle) {
    showChoices(choices, kind);
    const none = t("The {dictionary} dictionary has too few words to make a puzzle.", choices);
    return hideBoard(choices.number === "1" ? none : t("There are no more puzzles of this kind."));
  }
  const game = new Game(puzzle);
  await game.fetchClues();
  signal.throwIfAborted();
  const _today = puzzle.date === today() ? puzzle.date : (openedOn ?? "");
  if (!view.hidden) refine({ view: "play", fields: { ...fieldsOf(puzzle), _today } });
  shownGame = game;
  guess.value = "";
  draw(game, game.standing());
  showChoices(puzzle, kind);
}

/** The field is emptied at once, so that the player can type on while the word is judged. */
function submitGuess() {
  const typed = guess.value.trim();
  guess.value = "";
  act(async (game) => {
    const before = game.path.length;
    try {
      return await game.play(typed);
    } finally {
      if (game === shownGame && game.path.length === before && guess.value === "") {
        guess.value = typed;
        guess.select();
      }
    }
  });
}

/** @param {(game: Game) => News | Promise<News>} action */
async function act(action) {
  const game = shownGame;
  if (!game) return;
  guess.focus();
  await runAction(async () => {
    const news = await Promise.resolve(action(game)).catch((error) => {
      // The news of an earlier move must not stand beside the error.
      if (game === shownGame) announce(game.standing());
      throw error;
    });
    await game.fetchClues();
    showHistory();
    if (game !== shownGame) return;
    draw(game, news);
    focusOnTurn();
  });
  // On a phone, the ladder soon pushes the news and the field off the screen.
  byId("turn", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** It has no word of the puzzle, and nor has its link. */
function resultToShare() {
  const result = shownGame?.progress.result;
  if (!shownGame || !result) return "";
  const { puzzle } = shownGame;
  const over = Math.max(result.steps - puzzle.par, 0);
  return [
    `word-ladder, ${inWords(puzzle.date)}, ${puzzle.dictionary}, ${counted(plainTiles(puzzle.end).length, "letter")}, ${t(asLevel(puzzle.level))}`,
    "🟩".repeat(result.steps - over) + "🟨".repeat(over) + "💡".repeat(result.hints),
    shownGame.describe(result),
    linkTo({ view: "play", fields: wordlessFieldsOf(puzzle) }),
  ].join("\n");
}
