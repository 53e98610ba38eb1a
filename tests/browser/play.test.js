import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, holdNext, ladderWords, link, play, status, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Opens Play in Auckland on 2 March, while it is still 1 March in UTC. */
async function openPuzzle(t) {
  const prepare = (page) => page.clock.setFixedTime("2027-03-01T20:00:00Z");
  const page = await site.visit(t, "#play", { prepare, timezoneId: "Pacific/Auckland" });
  const { puzzles } = await site.server.get("puzzles?seed=2027-03-02");
  return { page, ...puzzles[0] };
}

test("plays the puzzle of the player's date at par", async (t) => {
  const { page, path, end } = await openPuzzle(t);
  assert.deepEqual(await texts(page, ".goal > .unseen"), [end]);
  await play(page, ...path.slice(1).map((word) => ` ${word.toUpperCase()}`));
  assert.deepEqual(await ladderWords(page), path);
  assert.match(await status(page), /^Solved in 4 steps: that’s par/);
  assert.ok(await field(page, "Next word").isHidden());

  await link(page, "See every shortest ladder").click();
  assert.deepEqual(await texts(page, ".graph .chosen text"), path);
  await link(page, "Play").click();
  assert.match(await status(page), /^Solved in 4 steps/);
});

test("plays to the end with a hint, an undo and a detour", async (t) => {
  const { page, path } = await openPuzzle(t);
  await button(page, "Hint").click();
  assert.equal(await status(page), `Try “${path[1]}”. The goal is 4 steps away.`);
  await play(page, path[1], path[2]);
  await button(page, "Undo").click();
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));
  await play(page, ...path);
  assert.equal(await status(page), "Solved in 6 steps with 1 hint: 2 over par.");

  await button(page, "Start again").click();
  assert.deepEqual(await texts(page, "#score"), ["0 steps · par 4"]);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("refuses a bad move, with the server's reason", async (t) => {
  const { page, begin, end } = await openPuzzle(t);
  await play(page, "<b>x</b>");
  assert.match(await status(page), /<b>x<\/b>.* not in the dictionary/);
  await play(page, end);
  assert.match(await status(page), /not one move/);
  assert.deepEqual(await ladderWords(page), [begin]);
});

test("an undo drops a move that is still being checked", async (t) => {
  const { page, path } = await openPuzzle(t);
  await play(page, path[1]);
  const held = await holdNext(page, "check");
  await field(page, "Next word").fill(path[2]);
  await button(page, "Play").click();
  await held.request;
  await Promise.all([page.waitForEvent("requestfailed"), button(page, "Undo").click()]);
  assert.deepEqual(await ladderWords(page), [path[0]]);
});

test("keeps a game for each dictionary", async (t) => {
  const { page, path } = await openPuzzle(t);
  await play(page, path[1]);
  const { puzzles } = await site.server.get("puzzles?seed=2027-03-02&dictionary=spanish");
  const choice = page.getByRole("combobox", { name: "Dictionary" });
  await choice.selectOption("spanish");
  assert.deepEqual(await ladderWords(page), [puzzles[0].begin]);
  await choice.selectOption("english");
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));
});
