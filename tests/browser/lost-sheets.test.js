// A teacher's work outlasts slips and failures, and a sheet prints what is true.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { useEachBrowser } from "./support/each-browser.js";

const test = useEachBrowser();
const SHEET = "#worksheet?kind=clued&dictionary=english-junior&level=easy&count=3&seed=a";
const ANSWERS = ".answer-key li";
const TITLE = "[data-name=title]";
const MAKE = "#sheet-form .primary";

async function addLadder(tab, words) {
  await tab.type("#own-ladder", `${words}\n`);
  await tab.settled();
}

test("edits outlast a reload at once, new ladders, and Back", async (open) => {
  const tab = await open("#worksheet");
  await tab.click(MAKE);
  await tab.settled();
  await addLadder(tab, "cat cot dot");
  await tab.type(TITLE, "Week 3");
  await tab.reload();
  assert.equal(await tab.text(TITLE), "Week 3");
  const first = await tab.texts(ANSWERS);
  await tab.page.select("#sheet-level", "medium");
  await tab.click(MAKE);
  assert.equal((await tab.texts(ANSWERS)).at(-1), "cat → cot → dot");

  await tab.page.evaluate(() => window.history.go(-2));
  await tab.until(() => window.location.hash === "#worksheet");
  await tab.settled();
  await tab.click("#recent-sheets li:last-child a");
  assert.deepEqual(await tab.texts(ANSWERS), first);
});

test("a double click removes one ladder, the count follows, and each change is undone", async (open) => {
  const tab = await open(SHEET);
  const ladders = await tab.texts(ANSWERS);
  await tab.click('[aria-label="Remove ladder 1"]', { count: 2, delay: 60 });
  assert.deepEqual(await tab.texts(ANSWERS), ladders.slice(1));
  assert.equal(await tab.text("#sheet-status"), "2 easy ladders, with an answer key.");
  await tab.click('[aria-label="Swap ladder 2"]');
  assert.notDeepEqual(await tab.texts(ANSWERS), ladders.slice(1));
  for (const expected of [ladders.slice(1), ladders]) {
    await tab.click("#sheet-undo");
    assert.deepEqual(await tab.texts(ANSWERS), expected);
  }
});

test("a slow edit keeps what is typed meanwhile, and a failed one changes nothing", async (open) => {
  const tab = await open(SHEET);
  const release = await tab.hold("check", () => tab.click('[aria-label="Swap ladder 1"]'));
  await tab.type(TITLE, "Meanwhile");
  await release();
  assert.equal(await tab.text(TITLE), "Meanwhile");

  const before = [await tab.texts(ANSWERS), await tab.address()];
  await tab.hold("chains", () =>
    tab.page.evaluate(() => {
      window.release = undefined;
      document.querySelector('[aria-label="Swap ladder 2"]').click();
    }),
  );
  await tab.goOffline();
  await release();
  assert.match(await tab.text("#sheet-problem"), /reached/);
  assert.deepEqual([await tab.texts(ANSWERS), await tab.address()], before);
});

test("a link that is cut short says so, and a full stop does no harm", async (open) => {
  const tab = await open(SHEET);
  const link = await tab.address();
  for (const end of [link.length - 4, link.indexOf("&sheet="), link.indexOf("&level=")]) {
    const cut = await open(link.slice(0, end));
    assert.match(await cut.text("#sheet-problem"), /damaged/);
    assert.deepEqual(await cut.texts(ANSWERS), []);
  }
  assert.deepEqual(await (await open(`${link}.`)).texts(ANSWERS), await tab.texts(ANSWERS));
});

test("a link of commit 4ffdbe7 opens whole, Hebrew runs from the right, and pasted lines stay apart", async (open) => {
  const sheet =
    '{"ladders":[["שלם","שלג","פלג"]],"title":"T","instructions":"I","clues":[["שלג","C"]]}';
  const fields = {
    kind: "clued",
    dictionary: "",
    level: "easy",
    count: "1",
    use: "rungs",
    words: "שלם שלג פלג",
  };
  const tab = await open(
    `#worksheet?${new URLSearchParams({ ...fields, seed: "a", bank: "no", sheet })}`,
  );
  assert.deepEqual(await tab.texts(`${TITLE}, [data-name=instructions], [data-table=clues]`), [
    "T",
    "I",
    "C",
    "",
  ]);
  const lefts = await tab.page.$$eval(".given span", (all) =>
    all.map((box) => box.getBoundingClientRect().left),
  );
  assert.ok(lefts[0] > lefts[2]);
  await tab.page.$eval("[data-name=instructions]", (element) => {
    element.replaceChildren("One.", document.createElement("br"), "Two.");
    element.dispatchEvent(new window.Event("input", { bubbles: true }));
  });
  await tab.reload();
  assert.equal(await tab.text("[data-name=instructions]"), "One. Two.");
});

test("every printed word can be typed over once, and each page has a name line and the code", async (open) => {
  const tab = await open(SHEET.replace("count=3", "count=24"));
  await tab.click("#sheet-bank");
  await tab.settled();
  const names = await tab.page.$$eval("[data-table=texts]", (all) =>
    all.map(({ dataset }) => dataset.name),
  );
  for (const name of new Set(names))
    await tab.type(`[data-table=texts][data-name=${name}]`, name === "name" ? "Nom" : "1");
  const shared = await open(await tab.address());
  const left = await shared.page.$$eval(".sheet", (pages) => {
    const copies = pages.map((page) => page.cloneNode(true));
    const words = ".tools, .boxes, [data-table=clues], .answer-key li";
    for (const part of copies.flatMap((copy) => [...copy.querySelectorAll(words)])) part.remove();
    return copies.map((copy) => copy.textContent.replace(/: .*?\./, "")).join(" ");
  });
  assert.deepEqual(left.match(/[A-Z]?[a-z]+/g), ["Nom"]);

  const code = (await shared.text(".sheet-code")).slice(-4);
  const input = await shared.page.pdf({ format: "A4" });
  const pages = String(execFileSync("pdftotext", ["-raw", "-", "-"], { input }))
    .split("\f")
    .slice(0, -1);
  const ofPupils = pages.filter((text) => !text.includes("→"));
  assert.ok(
    ofPupils.length > 2 && ofPupils.every((text) => text.includes("Nom") && text.includes(code)),
  );
});

test("sound chains have a box for each sound, and true instructions", async (open) => {
  const tab = await open("#worksheet");
  await tab.page.select("#sheet-kind", "sounds");
  const table = await readFile(
    new URL("../../dictionaries/sources/english.graphemes.tsv", import.meta.url),
    "utf8",
  );
  const expected = table
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.replace(/\t.*\t(.*)/, " ($1)"));
  assert.deepEqual((await tab.texts("#grapheme-boxes label")).sort(), expected.sort());
  await tab.page.select(
    "#sheet-stage",
    await tab.page.$eval("#sheet-stage", ({ options }) => options[2].value),
  );
  await tab.type("#class-list", "tip ship shop chop chip hip hop said");
  await tab.click(MAKE);
  await tab.settled();
  assert.deepEqual(new Set(await tab.texts(".clued-rungs small")), new Set(["Change one sound"]));
  assert.match(await tab.text("#sheet-status"), /No chain has: .*said/);
  const counts = await tab.page.$$eval(".boxes", (rows) => rows.map((row) => row.children.length));
  assert.deepEqual(new Set(counts), new Set([3]));

  await addLadder(tab, "shop stop top");
  assert.match(await tab.text("#sheet-problem"), /one sound from/);
  await addLadder(tab, "shake take tame");
  const shared = await open(await tab.address());
  assert.deepEqual(await shared.texts(".exercises > li:last-child .given span"), ["sh", "a", "ke"]);
});

test("a spelling list of long words is led to a sheet with clues", async (open) => {
  const words = "beautiful necessary friendship understand remember important";
  const tab = await open(
    `#worksheet?${new URLSearchParams({ kind: "clued", use: "last", seed: "a", words })}`,
  );
  assert.deepEqual(await tab.texts("#sheet-advice a"), [
    "End on the short words inside the long ones",
  ]);
  await tab.click("#sheet-advice a");
  assert.ok((await tab.texts(ANSWERS)).length >= 3);
  assert.equal(await tab.text("#sheet-missing"), "");
});
