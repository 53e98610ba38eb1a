// Solve answers the question that is on the screen, and the page speaks the browser's language.

import assert from "node:assert/strict";
import { SPANISH } from "../../src/web/texts/spanish.js";
import { useEachBrowser } from "./support/each-browser.js";
import { solveAddress } from "./support/page.js";

const test = useEachBrowser();
const SOLVE = "#search .primary";

test("a double click removes one word, and the ladder that used it goes", async (open) => {
  const tab = await open(solveAddress({ begin: "hit", end: "cog", words: "hot dot dog cog" }));
  await tab.click('[aria-label="Remove dot"]', { count: 2, delay: 60 });
  assert.deepEqual(await tab.texts(".chips button"), ["hot", "dog", "cog"]);
  assert.deepEqual(await tab.texts(".rung"), []);
});

test("the ends of an Input line are not listed words, and come again with each paste", async (open) => {
  const tab = await open(solveAddress({ begin: "a", end: "b", words: "b" }));
  const paste = (line) =>
    tab.page.$eval(
      "#list",
      (list, text) => {
        list.dispatchEvent(
          Object.assign(new window.Event("paste"), { clipboardData: { getData: () => text } }),
        );
        list.value = text;
        list.dispatchEvent(new window.Event("input"));
      },
      line,
    );
  for (const list of ["[]", "[hat, bit]", "[]"]) {
    await tab.type("#end", "other");
    await paste(`Input: startGene = "hit", endGene = "hot", bank = ${list}`);
    await tab.click(SOLVE);
    assert.match(await tab.text("#solve-status"), /^No ladder.*“hot” is not in your list/);
  }
});

test("a slip in From gets its spellings, and a pair can be played", async (open) => {
  const tab = await open(solveAddress({ begin: "codl", end: "warm" }));
  assert.ok((await tab.texts(".suggestion")).includes("cold"));
  const spelt = await open(solveAddress({ begin: "nino", end: "pino", dictionary: "spanish" }));
  await spelt.click('#answer a[href^="#play"]');
  assert.deepEqual(await spelt.texts("#task b"), ["niño", "pino"]);
  await spelt.play("piño", "pino");
  assert.deepEqual(await spelt.texts("#puzzle-title, #record"), [
    "A pair of your own",
    "Streak: 0 days. Solved: 1 of 1 game.",
  ]);
});

test("on a phone, changing a choice leaves the form where it is", async (open) => {
  const tab = await open("", { viewport: { width: 360, height: 560 } });
  const scrolled = () => tab.page.evaluate(() => window.scrollY);
  const before = await scrolled();
  await tab.page.select("#kind", "common");
  assert.match(await tab.text("#solve-status"), /^Friendliest/);
  assert.equal(await scrolled(), before);
});

test("a Spanish browser gets every text of the page and of a sheet in Spanish", async (open) => {
  const written = (tab) =>
    tab.page.evaluate(() => {
      const elements = [
        ...document.querySelectorAll(
          "body *:not(noscript, noscript *, #too-old, select, #source *, #sheet-dictionary *, #puzzle-dictionary *, #grapheme-boxes *, #examples a)",
        ),
      ];
      const texts = elements.flatMap((element) => [
        ...[...element.childNodes]
          .filter((node) => node.nodeType === 3)
          .map((node) => node.textContent),
        ...["aria-label", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ]);
      return texts.map((text) => text.trim()).filter((text) => /[a-z]/.test(text));
    });
  const english = await written(await open("#worksheet"));
  const tab = await open("#worksheet", { language: "es-MX" });
  assert.deepEqual(
    (await written(tab)).filter((text) => english.includes(text)),
    ["word-ladder"],
  );
  await tab.click("#sheet-form .primary");
  assert.equal(await tab.text("#sheet-status"), "8 escaleras fáciles, con sus soluciones.");
  assert.deepEqual(await tab.texts(".name-line [contenteditable]"), ["Nombre", "Fecha"]);

  const names = (text) => text.match(/\{\w+\}/g)?.sort();
  for (const [text, own] of Object.entries(SPANISH))
    assert.deepEqual(names(own), names(text), text);
});
