// The Play view: opens the puzzle that the address names, and passes the player's actions to the game.

import { go, linkTo, refine } from "../shared/address.js";
import { offerCopy } from "../shared/clipboard.js";
import { defaultDictionary, preferredDictionary } from "../shared/dictionaries.js";
import { byId, onSubmit } from "../shared/dom.js";
import { plainTiles } from "../shared/letters.js";
import { inOrderTaskRunner, newestTaskRunner } from "../shared/tasks.js";
import { counted } from "../shared/wording.js";
import { announce, drawBoard, hideBoard } from "./board.js";
import { choicesIn, choicesOf, endsOf, fieldsOf, findPuzzle, wordlessFieldsOf } from "./daily.js";
import { inWords } from "./days.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { Game } from "./game.js";
import { showHistory } from "./history.js";
import { openJumble, refreshJumble } from "./jumble.js";
import { setUpChoices, showChoices } from "./play-form.js";

/** @import { Catalog } from "../shared/api.js" */
/** @import { Choices } from "./daily.js" */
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

/**
 * @param {Catalog} catalog
 * @returns {(fields: Record<string, string>) => void} shows an address
 */
export function setUpPlay(catalog) {
  const names = catalog.dictionaries.map(({ name }) => name);
  setUpChoices(names);
  ignoreDoubleTaps(view);
  addEventListener("storage", catchUp);

  onSubmit(byId("move", HTMLFormElement), submitGuess);
  byId("hint", HTMLButtonElement).onclick = () => act((game) => game.hint());
  byId("undo", HTMLButtonElement).onclick = () => act((game) => game.undo());
  byId("restart", HTMLButtonElement).onclick = () => act((game) => game.undo(Infinity));
  byId("give-up", HTMLButtonElement).onclick = () => {
    if (confirm("Show the solution? The puzzle then counts as not solved."))
      act((game) => game.giveUp());
  };
  byId("another", HTMLButtonElement).onclick = () => {
    if (!shownGame) return;
    const choices = choicesOf(shownGame.puzzle);
    go({ view: "play", fields: { ...choices, number: String(+choices.number + 1) } });
  };
  offerCopy("copy-puzzle", copyStatus, "Link copied", () => location.href);
  offerCopy("copy-result", copyStatus, "Result copied", resultToShare);

  return (fields) =>
    runOpening(async (signal) => {
      const [ends, isJumble] = [endsOf(fields), fields.game === "jumble"];
      // A link to a pair means the same in every language.
      const first = ends.begin ? defaultDictionary(catalog) : preferredDictionary(catalog);
      const focused = document.activeElement;
      shownGame = undefined;
      copyStatus.textContent = "";
      hideBoard(first ? "" : "This server has no dictionary to set a puzzle from.");
      byId("jumble", HTMLElement).hidden = !(first && isJumble);
      showHistory();
      if (!first) return;
      const choices = choicesIn(fields, [first, ...names]);
      if (isJumble) await Promise.all([showChoices(choices, true), openJumble(choices, signal)]);
      else await open(choices, ends, signal);
      // The control that led here was hidden meanwhile, and lost the focus.
      if (
        view.contains(focused) &&
        (document.activeElement !== focused || focused?.closest("[hidden]"))
      )
        focusOnTurn();
    });
}

function focusOnTurn() {
  const target =
    byId("spellings", HTMLElement).querySelector("button") ??
    (shownGame?.isOver === false ? guess : status);
  target.focus({ preventScroll: true });
}

/** Shows what another tab has played. */
function catchUp() {
  const game = shownGame;
  showHistory();
  refreshJumble();
  if (!game) return;
  runAction(async () => {
    const standing = () => JSON.stringify([game.played, game.hintCount, game.solution]);
    const before = standing();
    game.catchUp();
    await game.fetchClues();
    if (game === shownGame && standing() !== before) draw(game, game.standing());
  });
}

/** @type {(game: Game, news: News) => void} */
const draw = (game, news) =>
  drawBoard(game, news, (word) => {
    guess.value = "";
    act((own) => own.play(word, true));
  });

/**
 * @param {Choices} choices
 * @param {{ begin?: string, end?: string }} ends
 * @param {AbortSignal} signal
 */
async function open(choices, ends, signal) {
  const puzzle = await findPuzzle(choices, ends, signal).catch((error) => {
    // The player can then choose something else.
    if (!signal.aborted) showChoices(choices);
    throw error;
  });
  showChoices(puzzle ?? choices);
  if (!puzzle) {
    const none = `The ${choices.dictionary} dictionary has too few words to make a puzzle.`;
    return hideBoard(choices.number === "1" ? none : "There are no more puzzles of this kind.");
  }
  if (!view.hidden) refine({ view: "play", fields: fieldsOf(puzzle) });
  const game = new Game(puzzle);
  await game.fetchClues();
  signal.throwIfAborted();
  [shownGame, guess.value] = [game, ""];
  draw(game, game.standing());
}

/** The field is emptied at once, so that the player can type on while the word is judged. */
function submitGuess() {
  const typed = guess.value.trim();
  guess.value = "";
  act(async (game) => {
    const before = game.played.length;
    try {
      return await game.play(typed);
    } finally {
      if (game === shownGame && game.played.length === before && guess.value === "") {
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
    game.catchUp();
    const news = await Promise.resolve(action(game)).catch((error) => {
      // The news of an earlier move must not stand beside the error.
      if (game === shownGame) announce(game.standing());
      throw error;
    });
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
  if (!shownGame?.result) return "";
  const { puzzle, result } = shownGame;
  const over = Math.max(result.steps - puzzle.par, 0);
  return [
    `word-ladder, ${inWords(puzzle.date)}, ${puzzle.dictionary}, ${counted(plainTiles(puzzle.end).length, "letter")}, ${puzzle.level}`,
    "🟩".repeat(result.steps - over) + "🟨".repeat(over) + "💡".repeat(result.hints),
    shownGame.describe(result),
    linkTo({ view: "play", fields: wordlessFieldsOf(puzzle) }),
  ].join("\n");
}
