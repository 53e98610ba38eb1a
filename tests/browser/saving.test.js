// Games outlast the page, and links and results can be passed on.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { serverWith } from "./support/lists.js";
import {
  CLIPBOARD,
  choice,
  copy,
  ladderWords,
  link,
  play,
  settled,
  status,
  storing,
  texts,
} from "./support/page.js";
import { openPuzzle, puzzleOf } from "./support/puzzle.js";
import { useSite } from "./support/site.js";

const site = useSite();

test("a game outlasts a reload, the logo and midnight, and can be finished later", async (t) => {
  const { page, path, begin, end } = await openPuzzle(site, t);
  await play(page, path[1]);
  await page.reload();
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));

  await page.clock.setFixedTime("2027-03-02T20:00:00Z");
  await Promise.all([page.waitForEvent("load"), link(page, "word-ladder").click()]);
  await settled(page);
  await link(page, "Play").click();
  assert.deepEqual(await texts(page, "#puzzle-title, #games .note"), [
    "3 March 2027",
    "not finished",
  ]);
  await link(page, `2 March 2027: ${begin} → ${end}`).click();
  await play(page, ...path.slice(2));
  assert.deepEqual(await texts(page, "#games .note"), [`${path.length - 1} steps, right on par`]);
});

test("keeps a game for each dictionary, and remembers the choice", async (t) => {
  const { page, path } = await openPuzzle(site, t);
  await play(page, path[1]);
  await choice(page, "Dictionary").selectOption("spanish");
  await page.goto(`${site.server.url}docs`);
  await page.goto(`${site.server.url}#play`);
  const spanish = await puzzleOf(site.server, { dictionary: "spanish" });
  assert.deepEqual(await ladderWords(page), [spanish.begin]);
  await choice(page, "Dictionary").selectOption("english");
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));
});

test("a stored game keeps its puzzle when its words leave the list", async (t) => {
  const server = await serverWith(t, { mine: ["cat", "cot", "cog", "dog"] });
  const page = await site.visit(t, "#play?level=easy&letters=3", { url: server.url });
  const ends = await texts(page, "#task b");
  const [, second, third, goal] = (await server.get(`ladder?begin=${ends[0]}&end=${ends[1]}`)).path;
  await play(page, second);
  await writeFile(join(server.folder, "mine.txt"), `${third}\nbit\nbin\nban\nman`);
  server.reload();
  while ((await server.get("dictionaries/mine")).words !== 5);

  await page.goto(`${server.url}docs`);
  await page.goto(`${server.url}#play?level=easy&letters=3`);
  assert.deepEqual(await texts(page, "#task b"), ends);
  await play(page, third, goal);
  assert.equal(await status(page), "Solved in 3 steps, right on par.");
});

/** Every later release must open this as it stands. */
const VERSION_1 = {
  "word-ladder/choices": '{"version":1,"dictionary":"english","level":"easy","letters":"4"}',
  "word-ladder/day/english/2027-03-02/easy/4/1": '{"version":1,"begin":"cold","end":"warm"}',
  'word-ladder/game/["english","cold","warm"]':
    '{"version":1,"puzzle":{"dictionary":"english","date":"2027-03-02","level":"easy","letters":"4","number":"1","begin":"cold","end":"warm","par":4},"played":["cord"],"hints":["cord"],"isSolved":false,"result":{"steps":6,"hints":1},"savedAt":1803931200000}',
};

test("opens what version 1 stored", async (t) => {
  const { page } = await openPuzzle(site, t, { prepare: storing(VERSION_1) });
  assert.deepEqual(await ladderWords(page), ["cold", "cord"]);
  assert.deepEqual(await texts(page, "#score, #games .note"), [
    "1 step · par 4 · 1 hint",
    "6 steps with 1 hint, 2 over par",
  ]);
});

/** What the page of commit 3a5b9af stored and copied after a game. */
const OF_3A5B9AF = {
  records: {
    'word-ladder/game/["english","dude","poet"]':
      '{"version":1,"puzzle":{"dictionary":"english","date":"2027-03-02","level":"medium","letters":"4","number":"1","begin":"dude","end":"poet","par":6},"played":["dune","done","dose","pose","post","poet"],"hints":["dune"],"isSolved":true,"result":{"steps":6,"hints":1},"savedAt":1803931200000}',
    "word-ladder/day/english/2027-03-02/medium/4/1": '{"version":1,"begin":"dude","end":"poet"}',
  },
  links: ["pair=YmVnaW49ZHVkZSZlbmQ9cG9ldA%3D%3D", "begin=dude&end=poet"].map(
    (ends) => `#play?dictionary=english&date=2027-03-02&level=medium&letters=4&number=1&${ends}`,
  ),
  sheet:
    "#worksheet?dictionary=english&level=easy&count=3&seed=s704imur&use=rungs&words=Week+3%3A%0Acat+cot+cog+dog+dot+hot+hat+bat+bag+bog+log+lot",
};

test("opens a real game, and real links, of commit 3a5b9af as it did", async (t) => {
  const { page } = await openPuzzle(site, t, { prepare: storing(OF_3A5B9AF.records) });
  assert.equal(await status(page), "Solved in 6 steps with 1 hint, right on par.");
  assert.equal((await ladderWords(page)).join(" "), "dude dune done dose pose post poet");
  for (const address of OF_3A5B9AF.links) {
    assert.deepEqual(await texts(await site.visit(t, address), "#task b"), ["dude", "poet"]);
  }
  assert.deepEqual(await texts(await site.visit(t, OF_3A5B9AF.sheet), ".answer-key li"), [
    "lot → log → bog",
    "cot → cog → log",
    "bat → bag → bog → log",
  ]);
});

test("passes over damaged records, and leaves those of a later release alone", async (t) => {
  const { begin, end } = await puzzleOf(site.server);
  const key = `word-ladder/game/["english","${begin}","${end}","2027-03-02"]`;
  const records = {
    [key]: '{"version":2}',
    "word-ladder/choices": "{",
    "word-ladder/game/x": '{"version":1}',
  };
  const { page, path } = await openPuzzle(site, t, { prepare: storing(records) });
  await play(page, path[1], path[2]);
  assert.deepEqual(await ladderWords(page), path.slice(0, 3));
  assert.equal(await page.evaluate((name) => localStorage[name], key), records[key]);
});

test("plays where storage is blocked", async (t) => {
  const block = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    });
  const { page, path } = await openPuzzle(site, t, {
    prepare: (opened) => opened.addInitScript(block),
  });
  await play(page, path[1]);
  await link(page, "Solve").click();
  await link(page, "Play").click();
  assert.deepEqual(await ladderWords(page), path.slice(0, 2));
});

test("a link opens the same puzzle anywhere, and a result gives no word away", async (t) => {
  const { page, path, begin, end } = await openPuzzle(site, t, CLIPBOARD);
  await play(page, ...path.slice(1));
  const result = await copy(page, "Copy result", "Result copied");
  assert.match(
    result,
    /2 March 2027, english, 4 letters, medium\n(🟩)+\n\d steps, right on par\nhttp/u,
  );
  assert.deepEqual(
    result.split(/\W+/).filter((word) => path.includes(word)),
    [],
  );

  for (const url of [await copy(page, "Copy link", "Link copied"), result.split("\n").at(-1)]) {
    const friend = await site.visit(t, new URL(url).hash, { timezoneId: "America/Los_Angeles" });
    assert.deepEqual(await texts(friend, "#task b"), [begin, end]);
  }
});

test("a result's link opens its own puzzle, though that is not the day's", async (t) => {
  const page = await site.visit(t, "#play?dictionary=english&begin=cold&end=card", CLIPBOARD);
  await play(page, "cord", "card");
  const result = await copy(page, "Copy result", "Result copied");
  assert.doesNotMatch(result, /cold|card/);
  const friend = await site.visit(t, new URL(result.split("\n").at(-1)).hash);
  assert.deepEqual(await texts(friend, "#task b"), ["cold", "card"]);
});

test("a page that stays open past midnight offers the new puzzle", async (t) => {
  const { page } = await openPuzzle(site, t);
  await settled(page);
  await page.clock.setFixedTime("2027-03-02T20:00:00Z");
  await page.evaluate(() => document.dispatchEvent(new window.Event("visibilitychange")));
  await link(page, "Today’s puzzle").click();
  assert.deepEqual(await texts(page, "#puzzle-title"), ["3 March 2027"]);
});
