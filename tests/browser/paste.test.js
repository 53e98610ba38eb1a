// Lists as people copy them, and what else Solve says of a search.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLIPBOARD,
  button,
  choice,
  field,
  ladderWords,
  link,
  settled,
  solveAddress,
  status,
  texts,
} from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const HIT_COG = ["hit", "hot", "dot", "dog", "cog"];

test("reads a list however it was copied, and says how many words it has", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "hit", end: "cog", words: "x" }));
  for (const list of [
    'wordList = ["hot","dot","dog","cog"]',
    "['hot', 'dot', 'dog', 'cog']",
    "[“hot”,“dot”, ‘dog’, ‘cog’]",
    "[hot, dot, dog, cog]",
    "hot; dot;dog|cog.",
    '"hot","dot",\n"dog","cog",',
    '["hot","dot","dog","cog"',
    "const words: string[] = [\n  'hot',\n  'dot',\n  'dog', 'cog',\n];",
    "1. hot\n2) dot\n- dog\n• cog",
    'words = set(["hot","dot","dog","cog"])',
    'List<String> words = Arrays.asList("hot", "dot", "dog", "cog");',
    '{"begin":"hit","end":"cog","words":["hot","dot","dog","cog"]}',
    String.raw`[\"hot\",\"dot\",\"dog\",\"cog\"]`,
    "[hot dot dog cog]",
    "[hot dot dog cog];",
    '"hot dot dog cog"',
    "1.hot 2.dot 3.dog 4.cog",
    "hot\tdot\r\ndog\u00a0cog hot",
    '["hot","dot"]\n["dog","cog"]',
    "1\thot\n2\tdot\n3\tdog\n4\tcog",
    "hot/dot/dog/cog",
    "● hot\n☐ dot\n\uf0b7dog—cog",
    '"hot", "dot"\ndog\ncog',
    "hot\u200b dot\u200b\ndog\u200bcog\u200b",
    "-ot: hot dot\n-og: dog cog",
  ]) {
    await page.getByLabel("Your list").fill(list);
    await button(page, "Solve").click();
    assert.deepEqual(
      await texts(page, "#list-summary"),
      ["4 words read: hot, dot, dog, cog"],
      list,
    );
    assert.deepEqual(await ladderWords(page), HIT_COG, list);
  }
  await page.getByLabel("Your list").fill("['it's', 'ice cream'] ");
  assert.deepEqual(await texts(page, "#list-summary"), ["2 words read: it's, ice cream"]);
});

test("throws no word away on a guess, and a tap removes one that was read", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "hit", end: "cog", words: "x" }));
  for (const [list, others] of [
    ["(six words, all lower case)\nhot dot dog cog", "six words all lower case"],
    ["hot: very warm\ndot: spot\ndog: pet\ncog: tooth", "very warm spot pet tooth"],
    ["Short o (hot, dot)\nChallenge words: (dog, cog)", "Short o Challenge words"],
    ['{"moves":["change"],"words":["hot","dot","dog","cog"]}', "change"],
    ["My list [hot, dot, dog, cog]", "My list"],
    ["hot [adj]\ndot\ndog\ncog [noun, verb]", "adj noun verb"],
  ]) {
    await page.getByLabel("Your list").fill(list);
    await button(page, "Solve").click();
    assert.deepEqual(await ladderWords(page), HIT_COG, list);
    for (const word of others.split(" ")) await button(page, `Remove ${word}`).click();
    assert.deepEqual(await texts(page, ".chips button"), HIT_COG.slice(1), list);
  }
  await page.getByLabel("Your list").fill("1 -at bat\n2 -an ban");
  assert.deepEqual(await texts(page, ".passed-over"), [
    "Passed over: 1, -at, 2, -an Read these too",
  ]);
  await page.getByLabel("Your list").fill("Week\n-pin\n-pan");
  await button(page, "Read these too").click();
  assert.deepEqual(await texts(page, ".chips button"), ["Week", "pin", "pan"]);
});

test("editing a pasted Input line keeps the ends that were typed since", async (t) => {
  const line = 'Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]';
  const page = await site.visit(t, solveAddress({ begin: "a", end: "b", words: "b" }));
  await page.getByLabel("Your list").fill(line);
  await field(page, "To").fill("log");
  await page.getByLabel("Your list").fill(line.replace('"cog"]', '"log"]'));
  await button(page, "Solve").click();
  assert.deepEqual(await ladderWords(page), ["hit", "hot", "dot", "dog", "log"]);
});

test("takes both ends from a whole Input line, in any field", async (t) => {
  const line = 'Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]';
  for (const [name, address] of [
    [/^Your list/, solveAddress({ begin: "a", end: "b", words: "b" })],
    [/^\s*From/, ""],
  ]) {
    const page = await site.visit(t, address);
    await settled(page);
    await page.locator("#search").getByLabel(name).fill(`${line}\nOutput: 5 [see above]`);
    await button(page, "Solve").click();
    assert.equal(await status(page), `Shortest ladder: 4 steps, length 5. ${HIT_COG.join(", ")}.`);
    assert.match((await texts(page, ".remark"))[0], /^“hit” is not in your list/);
  }
});

test("a paste that is not yet solved survives a game", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "a", end: "b", words: "b" }));
  await page.getByLabel("Your list").fill("half a list");
  await link(page, "Play").click();
  await link(page, "Solve").click();
  assert.equal(await page.getByLabel("Your list").inputValue(), "half a list");
});

test("suggests every spelling, first those that lead to a ladder, and only moves that do", async (t) => {
  const page = await site.visit(
    t,
    solveAddress({ begin: "hit", end: "cox", words: "hot cot fox" }),
  );
  assert.deepEqual(await texts(page, ".suggestion"), ["cot", "fox", "hot"]);
  await field(page, "From").fill("hto");
  await field(page, "To").fill("cot");
  await button(page, "Solve").click();
  assert.deepEqual(await texts(page, ".suggestion"), ["hot", "Allow rearranging"]);
});

test("a double click on Copy command copies the command", async (t) => {
  const page = await site.visit(t, "", CLIPBOARD);
  const [command] = await texts(page, "#command");
  await button(page, "Copy command").dblclick({ delay: 100 });
  await page.getByText("Command copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), command);
});

test("gives the pair's level, the friendliest ladder and one through a word", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "black", end: "white" }));
  const get = (route, more) => site.server.get(`${route}?begin=black&end=white&${more}`);
  assert.match(
    (await texts(page, ".remark"))[0],
    new RegExp(`is ${(await get("rate", "")).level}`),
  );
  await choice(page, "Kind of ladder").selectOption("common");
  assert.deepEqual(await ladderWords(page), (await get("ladder", "prefer=common")).path);
  await choice(page, "Kind of ladder").selectOption("via");
  assert.equal(await status(page), "Type the word to pass through.");
  await field(page, "Word to pass through").fill("gerat");
  await button(page, "Solve").click();
  await link(page, "great").click();
  assert.deepEqual(await ladderWords(page), (await get("detours", "via=great")).paths[0]);
  assert.match((await texts(page, "#command"))[0], /detours.*"via":"great"/);
  await field(page, "Word to pass through").fill("cat");
  await button(page, "Solve").click();
  assert.match(await status(page), /“black” and “cat” differ in length/);
});

test("shows the search spreading, layer by layer", async (t) => {
  const words = "hot dot dog lot log cog";
  const page = await site.visit(t, solveAddress({ begin: "hit", end: "cog", words }));
  await page.getByText("Watch the search spread").click();
  await page.getByText("7 words seen").waitFor();
  assert.deepEqual(await texts(page, ".layers mark"), HIT_COG);
  await page.getByLabel("Layers shown").fill("2");
  assert.deepEqual(await texts(page, ".layers li:not([hidden]) p"), ["hit ", "hot ", "dot lot "]);
});

test("asks in plain words for what is missing", async (t) => {
  const page = await site.visit(t);
  await settled(page);
  await page.getByRole("checkbox", { name: "Change a letter" }).uncheck();
  assert.equal(await status(page), "Tick at least one kind of move.");
  await field(page, "From").fill("  ");
  await button(page, "Solve").click();
  assert.equal(await status(page), "Type the two words to join.");
});
