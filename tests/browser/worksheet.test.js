import assert from "node:assert/strict";
import { test } from "node:test";
import { button, choice, link, settled, status, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const CLASS_LIST = "cat cot cog dog dot hot hat bat bag bog log lot";

async function make(t, { list = "", count, choices = {} }) {
  const page = await site.visit(t, "#worksheet");
  await settled(page);
  await page.getByLabel("Class list").fill(list);
  await page.getByLabel("How many").fill(String(count));
  for (const [name, value] of Object.entries(choices)) await choice(page, name).selectOption(value);
  await button(page, "Make ladders").click();
  const answers = (await texts(page, ".answer-key li")).map((answer) => answer.split(" → "));
  return { page, answers };
}

test("a class list gives ladders of its own words, with only their ends filled in", async (t) => {
  const { page, answers } = await make(t, { list: CLASS_LIST, count: 6 });
  assert.equal(await status(page), "6 easy ladders, with an answer key.");
  assert.ok(answers.flat().every((word) => CLASS_LIST.split(" ").includes(word)));
  const ends = (path) => path.map((word, step) => (step % (path.length - 1) === 0 ? word : ""));
  assert.deepEqual(await texts(page, ".boxes"), answers.flatMap(ends));

  await link(page, "Solve").click();
  await link(page, "Worksheet").click();
  await page.reload();
  assert.deepEqual(await texts(page, ".boxes"), answers.flatMap(ends));
});

test("a dictionary gives ladders of the chosen level, and the key has its own page", async (t) => {
  const choices = { Dictionary: "spanish", "How hard": "medium" };
  const { page, answers } = await make(t, { count: 4, choices });
  assert.equal(answers.length, 4);
  for (const path of answers) {
    const rating = await site.server.get(
      `rate?dictionary=spanish&begin=${path[0]}&end=${path.at(-1)}`,
    );
    assert.equal(rating.level, "medium");
  }
  const pdf = (await page.pdf()).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
  await page.emulateMedia({ media: "print" });
  assert.ok(await button(page, "Make ladders").isHidden());
});

test("says when the list is too small, and what would help", async (t) => {
  const list = "cold warm head tail";
  const { page, answers } = await make(t, { list, count: 5 });
  assert.match(
    await status(page),
    /^Your list is too small: it makes no easy ladder.*first and last/,
  );
  assert.ok(answers.length === 0 && (await button(page, "Print").isHidden()));

  const themed = await make(t, { list, count: 9, choices: { "Use the list for": "ends" } });
  assert.match(await status(themed.page), /too small: it makes only \d easy ladder/);
  assert.ok(themed.answers.every((path) => list.includes(path[0]) && list.includes(path.at(-1))));
});

test("a list in another language needs no dictionary", async (t) => {
  const list = "дом ком кот кит";
  assert.match(await status((await make(t, { list, count: 3 })).page), /None: only my list/);
  const { page, answers } = await make(t, { list, count: 3, choices: { Dictionary: "" } });
  assert.match((await texts(page, ".sheet"))[0], /use only these words: дом, кит, ком, кот\./);
  assert.deepEqual(answers.map((path) => path.length).sort(), [3, 3, 4]);
});
