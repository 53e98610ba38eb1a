// A short path through each view in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { startFirefox } from "./support/browsers.js";
import { startServer } from "./support/server.js";

let [browser, server] = [];
before(async () => ([browser, server] = await Promise.all([startFirefox(), startServer()])));
after(() => Promise.all([browser?.close(), server?.stop()]));

async function visit(t, address) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(server.url + address);
  return page;
}

async function textOnceShown(page, selector, part) {
  const has = (own, text) => document.querySelector(own)?.textContent.includes(text);
  await page.waitForFunction(has, {}, selector, part);
  return page.$eval(selector, (element) => element.textContent);
}

test("solves", async (t) => {
  const page = await visit(t, "#solve?begin=cold");
  await textOnceShown(page, "#solve-status", "Type the two words");
  await page.type("#end", "warm\n");
  assert.match(await textOnceShown(page, "#solve-status", "Shortest"), /cord, card, ward, warm/);
  assert.equal(await page.$eval("#too-old", ({ hidden }) => hidden), true);
});

test("plays both games", async (t) => {
  const page = await visit(t, "#play?begin=cold&end=card");
  await textOnceShown(page, "#task", "card");
  await page.type("#guess", "cord\ncard\n");
  assert.match(await textOnceShown(page, "#play-status", "Solved"), /2 steps, right on par/);
  await page.click("#jumble-link");
  await textOnceShown(page, "#jumble-status", "6 clues to go");
  await page.click("#jumble-rungs button");
  assert.match(await textOnceShown(page, "#jumble-status", "5 clues"), /it is/);
});

for (const [kind, count] of [
  ["clued", 14],
  ["shortest", 40],
]) {
  test(`no page break cuts a ${kind} ladder`, async (t) => {
    const page = await visit(t, `#worksheet?seed=a&kind=${kind}&level=hard&count=${count}`);
    await textOnceShown(page, "#sheet-status", "with an answer key");
    // Each ladder's first and last rows of boxes get a Cyrillic letter of its own, to be looked for in the PDF.
    await page.$$eval(".exercises > li", (ladders) => {
      for (const [number, ladder] of ladders.entries()) {
        const rows = [...ladder.querySelectorAll(".boxes")];
        for (const row of [rows[0], rows.at(-1)])
          row.firstChild.textContent = String.fromCodePoint(0x410 + number);
      }
    });
    const input = await page.pdf({ format: "A4" });
    const pages = execFileSync("pdftotext", ["-raw", "-", "-"], { input }).toString().split("\f");
    const numbers = pages.map((text) => text.match(/[А-я]/gu) ?? []).filter(({ length }) => length);
    assert.ok(numbers.length > 1 && numbers.flat().length === 2 * count, String(numbers));
    for (const own of numbers) assert.equal(own.length, 2 * new Set(own).size, String(own));
    assert.match(pages[numbers.length], /^Answer key/);
  });
}
