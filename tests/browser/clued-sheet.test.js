// Clued worksheets, and a teacher's changes to them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { serverWith } from "./support/lists.js";
import { CLIPBOARD, alert, button, choice, copy, field, settled, texts } from "./support/page.js";
import { CLASS_LIST, answersOf, makeSheet } from "./support/sheet.js";
import { useSite } from "./support/site.js";

const site = useSite();
const make = (t, plan) => makeSheet(site, t, plan);

async function addLadder(page, typed) {
  await field(page, "A ladder of your own").fill(typed);
  await button(page, "Add my ladder").click();
  await settled(page);
}

test("with no list, a sheet has clued ladders of words for young readers", async (t) => {
  const { page, answers } = await make(t, { count: 4 });
  assert.equal(await choice(page, "Dictionary").inputValue(), "english-junior");
  const lookUp = (word) => site.server.get(`dictionaries/english-junior/words/${word}`);
  const rungs = await Promise.all(answers.flatMap((path) => path.slice(1)).map(lookUp));
  assert.ok(rungs.length === 16 && rungs.every(({ tier }) => tier === "common"));
  assert.deepEqual(
    await texts(page, "[data-table=clues]"),
    rungs.map(({ clue }) => clue),
  );
  assert.deepEqual(
    await texts(page, ".boxes.given"),
    answers.map((path) => path[0]),
  );
  const [onSheet, onKey] = await texts(page, ".sheet-code");
  assert.ok(/^Level: easy · Sheet \w{4}$/.test(onSheet) && onSheet === onKey);
});

test("a teacher's own ladder is judged, and each rung says what to do", async (t) => {
  const { page } = await make(t, { count: 1 });
  await addLadder(page, "cat cot dog");
  assert.equal(await alert(page), "“dog” is not one step from “cot”.");
  await addLadder(page, "cat, cot, coat, oat, <b>");
  assert.equal(await alert(page), "“<b>” is not in the english-junior dictionary.");
  await addLadder(page, "Cot coat cat act ant");
  assert.deepEqual((await texts(page, ".clued-rungs small")).slice(-4), [
    "Add one letter",
    "Take away one letter",
    "Rearrange the letters",
    "Change one letter",
  ]);
});

test("a link gives the sheet back with every edit", async (t) => {
  const { page, answers } = await make(t, { count: 3, ...CLIPBOARD });
  await button(page, "Swap ladder 2").click();
  const swapped = await answersOf(page);
  assert.notDeepEqual(swapped[1], answers[1]);
  assert.deepEqual([swapped[0], swapped[2]], [answers[0], answers[2]]);
  await addLadder(page, "cat cot dot");
  await page.getByLabel("Word bank").check();
  await settled(page);
  await field(page, "Title").fill("Week 3 <b>&");
  await field(page, "Instructions").fill("Use a pencil.");
  await field(page, "Clue for cot").first().fill("Baby’s bed");

  const friend = await site.visit(t, new URL(await copy(page, "Copy link", "Link copied")).hash);
  const [sheet, key] = await texts(friend, ".sheet");
  assert.deepEqual([sheet, key], await texts(page, ".sheet"));
  for (const edit of ["Week 3 <b>&", "Use a pencil.", "Baby’s bed", "Word bank: "]) {
    assert.ok(sheet.includes(edit), edit);
  }
});

test("a link keeps a list of 1,100 words", async (t) => {
  const { layers } = await site.server.get("layers?begin=cold&vocabulary=common");
  const list = layers.flat().slice(0, 1100).join(" ");
  const { page, answers } = await make(t, { list, count: 2, ...CLIPBOARD });
  const friend = await site.visit(t, new URL(await copy(page, "Copy link", "Link copied")).hash);
  assert.deepEqual(await answersOf(friend), answers);
  assert.equal(await friend.getByLabel("Class list").inputValue(), list);
});

test("a missing clue is asked for", async (t) => {
  const { url } = await serverWith(t, { mine: CLASS_LIST.split(" ") });
  const { page, answers } = await make(t, { count: 1, url });
  const [, first, ...others] = answers[0];
  await field(page, `Clue for ${first}`).fill("Mine");
  assert.deepEqual(await texts(page, "#sheet-missing"), [
    `Write a clue on the sheet for: ${others.join(", ")}.`,
  ]);
});

test("new ladders keep the teacher's title, and the defaults go on following the list", async (t) => {
  const { page } = await make(t, { list: CLASS_LIST, count: 2 });
  await field(page, "Title").fill("Week 3");
  await page.getByLabel("Class list").fill("");
  await button(page, "Make ladders").click();
  assert.equal((await texts(page, ".sheet h2"))[0], "Week 3");
  assert.equal(await choice(page, "Dictionary").inputValue(), "english-junior");
});

test("the same words in another order are no new ladder", async (t) => {
  const choices = { "Kind of sheet": "clued" };
  const { answers } = await make(t, { list: "sun fun run bun", choices });
  const sets = new Set(answers.map((path) => String(path.toSorted())));
  assert.ok(answers.length > 0 && sets.size === answers.length);
});

test("a word whose ladder was removed is not said to have none", async (t) => {
  const choices = { "Use the list for": "last" };
  const { page, answers } = await make(t, { list: "Night night water because", choices });
  assert.equal(answers.length, 2);
  await button(page, "Remove ladder 1").click();
  await settled(page);
  await page.reload();
  assert.match((await texts(page, "#sheet-status"))[0], /No ladder ends on: because\.$/);
});

test("the first page of a hard sheet has ladders", async (t) => {
  const { page } = await make(t, { choices: { "How hard": "hard" } });
  const input = await page.pdf({ format: "Letter" });
  assert.match(String(execFileSync("pdftotext", ["-l", "1", "-", "-"], { input })), /Start here/);
});
