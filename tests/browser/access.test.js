// The page by keyboard, on a phone, and under the visitor's preferences.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  field,
  hasFocus,
  ladderWords,
  link,
  settled,
  solveAddress,
  status,
} from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

async function tabTo(page, target, key = "Tab") {
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press(key);
    if (await hasFocus(target)) return;
  }
  assert.fail(`${key} never reaches ${target}`);
}

async function enter(page, text = "") {
  await page.keyboard.type(`${text}\n`);
  await settled(page);
}

test("solves and follows a suggestion by keyboard alone", async (t) => {
  const page = await site.visit(t);
  await settled(page);
  await tabTo(page, field(page, "From"));
  await page.keyboard.type("cold");
  await tabTo(page, field(page, "To"));
  await enter(page, "wprm");
  await tabTo(page, link(page, "warm"));
  await enter(page);
  assert.deepEqual(await ladderWords(page), ["cold", "cord", "card", "ward", "warm"]);
  await page.keyboard.press("Tab");
  assert.ok(await hasFocus(link(page, "Play this pair")));
  await page.keyboard.press("Tab");
  assert.ok(await hasFocus(page.getByRole("img", { name: "Graph" })));
});

test("plays a puzzle to its end by keyboard alone", async (t) => {
  const page = await site.visit(t);
  await settled(page);
  await tabTo(page, link(page, "Play"));
  await enter(page);
  const par = Number((await page.locator("#par").textContent()).match(/\d+/));
  for (let step = 0; step < par; step++) {
    while (!/^Try/.test(await status(page))) {
      await tabTo(page, button(page, "Hint"));
      await enter(page);
    }
    await enter(page, (await status(page)).match(/“(.+)”/)[1]);
  }
  assert.match(await status(page), new RegExp(`^Solved in ${par} steps with ${par} hints`));
  await tabTo(page, button(page, "Undo"));
  await enter(page);
  assert.ok(await hasFocus(field(page, "Next word")));
});

test("nothing runs off the side of a phone", async (t) => {
  const [begin, end, missing] = ["a", "b", "c"].map((letter) => letter.padEnd(120, "w"));
  const addresses = [
    "",
    "#play",
    "#play?game=jumble",
    "#worksheet?seed=a",
    "#worksheet?seed=a&kind=clued&level=hard",
    solveAddress({ begin, end, words: [end] }),
    solveAddress({ begin, end: missing, words: [end] }),
  ];
  for (const address of addresses) {
    const page = await site.visit(t, address, PHONE);
    await settled(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, PHONE.viewport.width, address);
  }
});

test("follows the preferences for a dark page and for less motion", async (t) => {
  const page = await site.visit(t, "", { colorScheme: "light", reducedMotion: "no-preference" });
  const style = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  const isDark = async () => Number((await style("body", "backgroundColor")).match(/\d+/)) < 128;
  const isStill = async () => (await style("[data-mark]", "animationName")) === "none";
  assert.deepEqual([await isDark(), await isStill()], [false, false]);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  assert.deepEqual([await isDark(), await isStill()], [true, true]);
});

test("a screen reader gets whole words in place of tiles", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "cat", end: "cot" }));
  await settled(page);
  assert.equal(
    await page.getByRole("list", { name: "Ladder", exact: true }).ariaSnapshot(),
    '- list "Ladder":\n  - listitem: cat start A pet that purrs\n  - listitem: cot a → o A narrow folding bed',
  );
});
