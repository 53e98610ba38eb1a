// What brings a player back: fresh puzzles, clues, a record, and their own language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serverWith } from "./support/lists.js";
import {
  PHONE,
  button,
  choice,
  field,
  hasFocus,
  ladderWords,
  play,
  settled,
  status,
  storing,
  texts,
} from "./support/page.js";
import { openPuzzle } from "./support/puzzle.js";
import { useSite } from "./support/site.js";

const site = useSite();
const clueOf = async (word) => (await site.server.get(`dictionaries/english/words/${word}`)).clue;

test("every kind on offer has a fair puzzle of its level", async (t) => {
  const page = await site.visit(t, "#play?date=2026-12-01");
  const lengths = await texts(page, "#puzzle-letters option");
  assert.deepEqual(lengths, ["3 letters", "4 letters", "5 letters", "6 letters"]);
  for (const label of lengths) {
    for (const level of ["easy", "medium", "hard"]) {
      await choice(page, "Word length").selectOption({ label });
      await settled(page);
      await choice(page, "Level").selectOption(level);
      const [begin, end] = await texts(page, "#task b");
      const rating = await site.server.get(`rate?begin=${begin}&end=${end}`);
      assert.deepEqual([rating.fair, rating.level, end.length], [true, level, parseInt(label)]);
    }
  }
});

test("in a small dictionary, a pair that comes again is a new game", async (t) => {
  const server = await serverWith(t, { mine: ["cat", "cot", "cog", "dog"] });
  const page = await site.visit(t, "#play?date=2026-03-01", { url: server.url });
  const ends = await texts(page, "#task b");
  await play(page, ...(await server.get(`ladder?begin=${ends[0]}&end=${ends[1]}`)).path.slice(1));
  assert.match(await status(page), /^Solved/);
  await page.getByLabel("Day", { exact: true }).fill("2026-03-02");
  assert.deepEqual([await texts(page, "#task b"), await ladderWords(page)], [ends, [ends[0]]]);
});

test("accents are forgiven: the goal comes first, and then the word as it was typed", async (t) => {
  const open = (ends) => site.visit(t, `#play?dictionary=spanish&${ends}`);
  for (const [begin, end, typed] of [
    ["mete", "metí", "meti"],
    ["deja", "dejé", "deje"],
  ]) {
    const page = await open(`begin=${begin}&end=${end}`);
    await play(page, typed);
    assert.equal(await status(page), "Solved in 1 step, right on par.");
  }
  const page = await open("begin=deja&end=casa");
  await play(page, "dejo");
  assert.deepEqual(await ladderWords(page), ["deja", "dejo"]);
  await play(page, "dejé", "dejó");
  assert.deepEqual(await ladderWords(page), ["deja", "dejo", "dejé", "dejó"]);
});

test("a Spanish browser opens on Spanish", async (t) => {
  const page = await site.visit(t, "#play", { locale: "es-MX" });
  await settled(page);
  assert.equal(await choice(page, "Diccionario").inputValue(), "spanish");
});

test("the first hint is a clue, and rungs and the solution show theirs", async (t) => {
  const { page, path } = await openPuzzle(site, t);
  const clues = await Promise.all(path.map(clueOf));
  await button(page, "Hint").click();
  assert.ok((await status(page)).startsWith(`A clue to the next word: ${clues[1]}.`));
  await play(page, path[1]);
  assert.deepEqual(await texts(page, "#board .clue"), [clues[0], clues[1], clues.at(-1)]);

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Give up").click();
  await page.reload();
  assert.deepEqual(await texts(page, "#solution .clue"), clues);
  assert.deepEqual(await texts(page, "#record, #games .note"), [
    "Streak: 0 days. Solved: 0 of 1 game.",
    "gave up",
  ]);
  assert.ok(await field(page, "Next word").isHidden());
});

test("the record has a streak and a chart of steps over par", async (t) => {
  const solvedOn = (date, steps) => {
    const puzzle = { dictionary: "english", date, begin: "cold", end: "warm", par: 4 };
    const record = { version: 1, puzzle, played: [], hints: [], result: { steps, hints: 0 } };
    return [`word-ladder/game/["english","cold","warm","${date}"]`, JSON.stringify(record)];
  };
  const games = [solvedOn("2027-03-01", 5), solvedOn("2027-02-28", 12), solvedOn("2027-02-26", 5)];
  const { page, path } = await openPuzzle(site, t, { prepare: storing(Object.fromEntries(games)) });
  assert.deepEqual(await texts(page, "#record"), ["Streak: 2 days. Solved: 3 of 3 games."]);
  await play(page, ...path.slice(1));
  assert.deepEqual(await texts(page, "#record, #over-par li"), [
    "Streak: 3 days. Solved: 4 of 4 games.",
    ...["On par1", "1 over2", "2 over0", "3 over0", "4 or more1"],
  ]);
});

test("on a phone, a double tap on Play does what one tap does", async (t) => {
  const { page, path } = await openPuzzle(site, t, PHONE);
  for (const [index, word] of path.slice(1).entries()) {
    await field(page, "Next word").fill(word);
    await button(page, "Play").scrollIntoViewIfNeeded();
    const { x, y } = await button(page, "Play").boundingBox();
    for (let taps = 0; taps < 2; taps++) {
      await page.touchscreen.tap(x + 10, y + 10);
      await settled(page);
    }
    assert.deepEqual(await ladderWords(page), path.slice(0, index + 2));
    assert.match(await status(page), /^(Step \d|Solved in)/);
  }
});

test("a date is taken once it is typed whole", async (t) => {
  const page = await site.visit(t, "#play?date=2026-03-01", { locale: "en-US" });
  await settled(page);
  await page.getByLabel("Day", { exact: true }).focus();
  await page.keyboard.type("1215", { delay: 100 });
  await page.getByRole("heading", { name: "15 December 2026" }).waitFor();
});

test("another puzzle keeps the focus in the game", async (t) => {
  const { page } = await openPuzzle(site, t);
  await button(page, "Another puzzle").press("Enter");
  await page.getByRole("heading", { name: "puzzle 2" }).waitFor();
  await settled(page);
  assert.ok(await hasFocus(field(page, "Next word")));
});

test("a second tab follows the first", async (t) => {
  const { page, path } = await openPuzzle(site, t);
  await settled(page);
  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(window.location.href)),
  ]);
  await settled(other);
  await play(page, path[1]);
  await other.locator(".rung > .unseen", { hasText: path[1] }).waitFor({ state: "attached" });
  await play(other, path[2]);
  assert.deepEqual(await ladderWords(other), path.slice(0, 3));
});
