import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, button, choice, isOnScreen, link, status, texts } from "./support/page.js";
import { CLASS_LIST, answersOf, makeSheet } from "./support/sheet.js";
import { useSite } from "./support/site.js";

const site = useSite();
const make = (t, plan) => makeSheet(site, t, plan);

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
  const choices = { "Kind of sheet": "shortest", Dictionary: "spanish", "How hard": "medium" };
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

test("says when the list is too small, and offers what would help", async (t) => {
  const list = "cold warm head tail";
  const { page, answers } = await make(t, { list, count: 9 });
  assert.equal(await status(page), "Your list makes no easy ladder.");
  assert.ok(answers.length === 0 && (await button(page, "Print").isHidden()));

  await link(page, "Use the list for the first and last words").click();
  assert.match(await status(page), /makes only \d easy ladder/);
  const themed = await answersOf(page);
  assert.ok(themed.every((path) => list.includes(path[0]) && list.includes(path.at(-1))));
});

test("a spelling list gets a ladder to each word that can have one", async (t) => {
  const list = "because friend school people water little again would every could their where";
  const { page } = await make(t, { list, ...PHONE });
  assert.ok(await isOnScreen(page.locator("#sheet-status")));
  await link(page, "Make a ladder that ends on each word").click();
  const ends = (await answersOf(page)).map((path) => path.at(-1));
  const others = (await status(page)).match(/No ladder ends on: (.*)\./)[1].split(", ");
  assert.ok(ends.includes("water") && others.includes("because"));
  assert.deepEqual([...ends, ...others].sort(), list.split(" ").sort());
});

test("a list in another language has its words named, and needs no dictionary", async (t) => {
  const list = "père mère mare gare fête tête école";
  const { page } = await make(t, { list, count: 3 });
  assert.match(await status(page), /Left out.*: père, mère, .*fête, tête, école\./);
  assert.deepEqual(await texts(page, "#sheet-advice a"), ["Use only my list"]);
  await link(page, "Use only my list").click();
  assert.deepEqual(await texts(page, ".word-bank"), [
    "Use only these words: école, fête, gare, mare, mère, père, tête.",
  ]);
  assert.deepEqual((await answersOf(page)).map((path) => path.length).sort(), [3, 3, 4]);
});

test("the ladders of a sheet overlap little, and none lies inside another", async (t) => {
  const list =
    "pat pet pit pot cat hat mat rat bat bet get let met net wet bit fit hit sit hot not";
  const { answers } = await make(t, { list, count: 10 });
  const lines = answers.map((path) => path.join(" "));
  for (const [index, path] of answers.entries()) {
    const ways = [path.join(" "), path.toReversed().join(" ")];
    assert.ok(!lines.some((other, at) => at !== index && ways.some((way) => other.includes(way))));
  }
  const steps = answers.flatMap((path) => path.slice(1).map((word, at) => [word, path[at]].sort()));
  const uses = (step) => steps.filter((other) => String(other) === String(step)).length;
  assert.ok(answers.length === 10 && steps.every((step) => uses(step) <= 3), String(lines));
});

test("a sheet that no longer matches the form can't be printed", async (t) => {
  const { page } = await make(t, { count: 2 });
  await choice(page, "How hard").selectOption("hard");
  assert.ok(await button(page, "Print").isHidden());
  await page.emulateMedia({ media: "print" });
  assert.ok(
    (await page.locator("#sheets").isHidden()) && (await page.getByText("has changed").isVisible()),
  );
});
