import assert from "node:assert/strict";
import { test } from "node:test";
import { serverWith } from "./support/lists.js";
import {
  alert,
  button,
  choice,
  field,
  holdNext,
  ladderWords,
  link,
  play,
  settled,
  status,
  texts,
} from "./support/page.js";
import { OFFSET, openPuzzle, puzzleOf } from "./support/puzzle.js";
import { useSite } from "./support/site.js";

const site = useSite();

test("plays the puzzle of the player's date at par, which it explains", async (t) => {
  const { page, path, end, steps } = await openPuzzle(site, t);
  assert.deepEqual(await texts(page, ".goal > .unseen"), [end]);
  assert.deepEqual(await texts(page, "#par"), [`Par is ${steps}: no ladder has fewer steps.`]);
  await play(page, ...path.slice(1).map((word) => ` ${word.toUpperCase()}`));
  assert.deepEqual(await ladderWords(page), path);
  assert.equal(await status(page), `Solved in ${steps} steps, right on par.`);
  assert.ok(await field(page, "Next word").isHidden());

  await link(page, "See every shortest ladder").click();
  assert.deepEqual(await texts(page, ".graph .chosen text"), path);
  await link(page, "Play").click();
  assert.match(await status(page), /^Solved in/);
});

test("a hint counts once, outlasts a new start, and the first result stands", async (t) => {
  const { page, path, steps } = await openPuzzle(site, t);
  for (let times = 0; times < 3; times++) await button(page, "Hint").click();
  assert.equal(await status(page), `Try “${path[1]}”. That way, the goal is ${steps} steps away.`);
  await play(page, path[1], path[2]);
  await button(page, "Undo").click();
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));
  await button(page, "Start again").click();
  await page.reload();
  assert.deepEqual(await texts(page, "#score"), [`0 steps · par ${steps} · 1 hint`]);
  await play(page, path[1], ...path);
  const first = `${steps + 2} steps with 1 hint, 2 over par`;
  assert.equal(await status(page), `Solved in ${first}.`);

  await button(page, "Start again").click();
  await play(page, ...path.slice(1));
  assert.ok((await status(page)).endsWith(`right on par. Your first result stands: ${first}.`));
});

test("a hint goes by common words, though a rare one is quicker", async (t) => {
  const page = await site.visit(t, "#play?begin=black&end=white");
  const friendly = await site.server.get("ladder?begin=black&end=white&prefer=common");
  const shortest = await site.server.get("ladder?begin=black&end=white");
  assert.ok(friendly.steps > shortest.steps, "the example no longer suits this test");
  for (let times = 0; times < 2; times++) await button(page, "Hint").click();
  assert.match(await status(page), new RegExp(`“${friendly.path[1]}”.* ${friendly.steps} steps`));
});

test("refuses a bad move in plain words, and gives the word back", async (t) => {
  const { page, begin, end } = await openPuzzle(site, t);
  for (const [word, reason] of [
    ["<b>x", "“<b>x” is not in the dictionary."],
    ["a/../b", "“a/../b” won’t fit: each word has 4 letters."],
    ["  ", "Type a word first."],
    [end, `“${end}” won’t do: change exactly one letter of “${begin}”.`],
  ]) {
    await play(page, word);
    assert.equal(await status(page), reason);
    assert.equal(await field(page, "Next word").inputValue(), word.trim());
  }
  assert.deepEqual(await ladderWords(page), [begin]);
});

test("on a slow line, a hint, an undo and typing on all wait for the move", async (t) => {
  const { page, path } = await openPuzzle(site, t);
  await play(page, path[1]);
  const held = await holdNext(page, "check");
  const guess = field(page, "Next word");
  for (const word of path.slice(2, 4)) {
    await guess.fill(word);
    await guess.press("Enter");
  }
  await button(page, "Undo").click();
  for (let times = 0; times < 2; times++) await button(page, "Hint").click();
  await guess.fill("ha");
  await (await held.request).continue();
  assert.deepEqual(await ladderWords(page), path.slice(0, 3));
  assert.match(await status(page), new RegExp(`^Try “${path[3]}”`));
  assert.equal(await guess.inputValue(), "ha");
});

test("a hanging server is shown, and the word is not lost", async (t) => {
  const page = await site.visit(t, "#play?begin=cold&end=warm", {
    prepare: (opened) => opened.clock.install(),
  });
  await settled(page);
  const held = await holdNext(page, "check");
  await field(page, "Next word").fill("cord");
  await button(page, "Play").click();
  await held.request;
  await page.getByText("Waiting for the server…").waitFor();
  await page.clock.fastForward(20_000);
  assert.match(await alert(page), /not answering/);
  assert.equal(await field(page, "Next word").inputValue(), "cord");
});

test("offers other levels, lengths, days and puzzles", async (t) => {
  const { page } = await openPuzzle(site, t);
  const hard = { levels: "hard", letters: 5 };
  const isShown = async (puzzle) =>
    assert.deepEqual(await texts(page, "#task b"), [puzzle.begin, puzzle.end]);
  await settled(page);
  await choice(page, "Level").selectOption("hard");
  await settled(page);
  await choice(page, "Word length").selectOption("5");
  await isShown(await puzzleOf(site.server, hard));
  await button(page, "Another puzzle").click();
  await isShown(await puzzleOf(site.server, { ...hard, seed: "2027-03-02", offset: 1 }));
  await page.getByLabel("Day", { exact: true }).fill("2027-02-14");
  await isShown(await puzzleOf(site.server, { ...hard, offset: OFFSET - 16 }));
  assert.deepEqual(await texts(page, "#puzzle-title"), ["14 February 2027"]);
  await link(page, "Today’s puzzle").click();
  await isShown(await puzzleOf(site.server, hard));
});

test("offers the lengths that the dictionary has, and gives the puzzle that it has", async (t) => {
  const words = "cat cot cog dog bird fish frog lamb".split(" ");
  const { url } = await serverWith(t, { mine: words });
  const page = await site.visit(t, "#play", { url });
  assert.deepEqual((await texts(page, "#task b")).sort(), ["cat", "dog"]);
  assert.deepEqual(await texts(page, "#puzzle-letters option"), ["3 letters", "4 letters"]);
  assert.equal(await choice(page, "Level").inputValue(), "easy");
  await button(page, "Another puzzle").click();
  assert.equal(await status(page), "There are no more puzzles of this kind.");
});

test("on a phone, the news and the field stay on the screen", async (t) => {
  const viewport = { width: 360, height: 480 };
  const { page, path } = await openPuzzle(site, t, { viewport, hasTouch: true });
  await play(page, path[1], path[0], path[1], path[0], path[1], "zzzz");
  await page.waitForFunction(() =>
    ["play-status", "guess"].every((id) => {
      const { top, bottom } = document.getElementById(id).getBoundingClientRect();
      return top >= 0 && bottom <= window.innerHeight;
    }),
  );
  assert.match(await status(page), /not in the dictionary/);
});

test("the choices still work after the day is cleared", async (t) => {
  const { page } = await openPuzzle(site, t);
  await settled(page);
  await page.getByLabel("Day", { exact: true }).fill("");
  await choice(page, "Level").selectOption("hard");
  assert.deepEqual(await ladderWords(page), [
    (await puzzleOf(site.server, { levels: "hard" })).begin,
  ]);
});

test("a long word keeps to one row on a phone", async (t) => {
  const viewport = { width: 375, height: 667 };
  const page = await site.visit(t, "#play?begin=painting&end=pointing", { viewport });
  await settled(page);
  const tiles = page.locator(".goal .tile");
  const tops = await tiles.evaluateAll((all) => all.map((tile) => tile.offsetTop));
  assert.deepEqual([tops.length, new Set(tops).size], [8, 1]);
});

test("an error takes the place of an earlier refusal", async (t) => {
  const { page, path } = await openPuzzle(site, t, { expectRefusals: true });
  await play(page, "zz");
  await page.route("**/check", (route) => route.abort());
  await play(page, path[1]);
  assert.match(await alert(page), /reached/);
  assert.deepEqual(await texts(page, "#play-status"), [""]);
});
