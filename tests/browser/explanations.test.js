// What Solve says beside a ladder, or in place of one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, isOnScreen, settled, solve, solveAddress, status, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const open = (t, fields) => site.visit(t, solveAddress(fields));

test("each rung has its clue", async (t) => {
  const { path, clues } = await site.server.get("ladder?begin=cold&end=warm&clues=true");
  const page = await open(t, { begin: "cold", end: "warm" });
  assert.deepEqual(
    await texts(page, ".clue"),
    path.map((word) => clues[word]),
  );
});

test("a longer ladder is not called the shortest, and no other is marked in its place", async (t) => {
  for (const kind of [{ prefer: "common" }, { via: "great" }]) {
    const page = await open(t, { begin: "black", end: "white", ...kind });
    await page.getByText("Watch the search spread").click();
    await page.getByText("the shortest ladder has 7 steps").waitFor();
    assert.ok((await texts(page, ".graph text")).length > 0);
    assert.deepEqual(await texts(page, ".graph .chosen, .layers mark"), []);
  }
});

test("says why no ladder passes through a word", async (t) => {
  for (const [begin, end, via, why] of [
    ["cold", "warm", "warm", /“warm” is an end of the ladder/],
    ["lead", "gold", "ugly", /No chain of words leads from “lead” to “ugly”/],
  ]) {
    assert.match(await status(await open(t, { begin, end, via })), why);
  }
});

test("suggests the word that was meant, though it has no ladder either", async (t) => {
  const page = await open(t, { begin: "apple", end: "lemno" });
  assert.ok((await texts(page, ".suggestion")).includes("lemon"));
});

test("on a phone, the answer comes into view", async (t) => {
  const page = await site.visit(t, "", PHONE);
  await settled(page);
  await solve(page, "cold", "warm");
  await settled(page);
  assert.ok(await isOnScreen(page.locator("#answer")));
});

test("a browser that is too old is told so, and no other", async (t) => {
  const prepare = (page) => page.addInitScript(() => delete Array.prototype.toSorted);
  for (const [options, isTold] of [
    [{}, false],
    [{ prepare }, true],
  ]) {
    const page = await site.visit(t, "#worksheet", options);
    assert.equal(await page.getByText("This browser is too old").isVisible(), isTold);
  }
});
