import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alert,
  button,
  field,
  holdNext,
  ladderWords,
  link,
  solve,
  solveAddress,
  status,
  texts,
} from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Each rung's tiles, with a marked one written as [mark letter]. */
async function markedRungs(page) {
  await ladderWords(page);
  return page
    .locator(".rung .tiles")
    .evaluateAll((rungs) =>
      rungs.map(({ children }) =>
        Array.from(children, ({ dataset: { mark }, textContent }) =>
          mark ? `[${mark} ${textContent}]` : textContent,
        ).join(" "),
      ),
    );
}

test("opens on a solved example", async (t) => {
  const page = await site.visit(t);
  const { path } = await site.server.get("ladder?begin=head&end=tail");
  assert.deepEqual(await ladderWords(page), path);
  assert.equal(await status(page), `Shortest ladder: 5 steps, length 6. ${path.join(", ")}.`);
});

test("every example has a ladder", async (t) => {
  const page = await site.visit(t);
  const examples = await texts(page, "#examples a");
  assert.equal(examples.length, 3);
  for (const example of examples) {
    await link(page, example).click();
    const words = await ladderWords(page);
    assert.equal(`${words[0]} → ${words.at(-1)}`, example);
  }
});

test("solves in the chosen dictionary, and swaps the ends", async (t) => {
  const page = await site.visit(t);
  await page.getByLabel("Words", { exact: true }).selectOption("spanish");
  await solve(page, "año", "uno");
  const { path } = await site.server.get("ladder?begin=año&end=uno&dictionary=spanish");
  assert.equal(path.at(-1), "uno");
  assert.deepEqual(await ladderWords(page), path);
  await button(page, "Swap the two words").click();
  assert.equal((await ladderWords(page))[0], "uno");
});

test("solves over a pasted list, which survives a look at a dictionary", async (t) => {
  const page = await site.visit(t);
  const source = page.getByLabel("Words", { exact: true });
  await source.selectOption({ label: "Paste a list…" });
  assert.equal(await status(page), "Paste the words that the ladder may use.");
  await page.getByLabel("Your list").fill("hot, dot\ndog\tlot log,cog\n");
  await solve(page, "hit", "cog");
  await source.selectOption("english");
  await source.selectOption({ label: "Paste a list…" });
  assert.deepEqual(await ladderWords(page), ["hit", "hot", "dot", "dog", "cog"]);
});

test("marks each kind of move with a badge and a caption", async (t) => {
  const search = { begin: "CUT", end: "art", words: "Cot coat taco taro tar art" };
  const page = await site.visit(t, solveAddress({ ...search, moves: "change,add_remove,anagram" }));
  assert.deepEqual(await markedRungs(page), [
    "C U T",
    "C [changed o] t",
    "c o [added a] t",
    "[rearranged t] [rearranged a] [rearranged c] [rearranged o]",
    "t a [changed r] o",
    "t a r [removed o]",
    "[rearranged a] [rearranged r] [rearranged t]",
  ]);
  const captions = ["start", "U → o", "add a", "rearrange", "c → r", "remove o", "rearrange"];
  assert.deepEqual(await texts(page, ".caption"), captions);
  const badges = await page
    .locator("[data-mark]")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile, "::after").content));
  assert.equal(new Set(badges).size, 4);
});

test("gives one tile to a letter of several code points", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "👩‍🚀e\u0301", end: "🇳🇴é", words: "🇳🇴é" }));
  const rungs = (await markedRungs(page)).map((rung) => rung.normalize());
  assert.deepEqual(rungs, ["👩‍🚀 é", "[changed 🇳🇴] é"]);
});

test("shows a word made of HTML as text", async (t) => {
  const [begin, end, missing] = [1, 2, 3].map((digit) => `<img src=x onerror=alert(${digit})>`);
  const page = await site.visit(t, solveAddress({ begin, end: missing, words: [end] }));
  assert.equal(await status(page), `No ladder. “${missing}” is not in your list.`);
  await link(page, end).first().click();
  assert.deepEqual(await ladderWords(page), [begin, end]);
  assert.deepEqual(await texts(page, ".graph text"), [begin, end]);
  assert.equal(await page.locator("main img").count(), 0);
});

test("offers suggestions for a word that is not listed", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "cold", end: "wprm" }));
  assert.deepEqual(await texts(page, ".suggestion"), ["warm", "worm"]);
  await link(page, "warm").click();
  assert.equal((await ladderWords(page)).at(-1), "warm");
  assert.equal(await field(page, "To").inputValue(), "warm");
});

test("offers the moves that might join two words", async (t) => {
  const page = await site.visit(t, solveAddress({ begin: "at", end: "tea", words: "eat tea" }));
  assert.match(await status(page), /differ in length/);
  await link(page, "Allow adding and removing letters, and rearranging").click();
  assert.deepEqual(await ladderWords(page), ["at", "eat", "tea"]);
  assert.ok(await page.getByRole("checkbox", { name: "Rearrange" }).isChecked());
});

test("shows an error in place of the answer, and recovers", async (t) => {
  const page = await site.visit(t, "", { expectRefusals: true });
  const tooLong = "a".repeat(300);
  await solve(page, tooLong, "warm");
  assert.equal(await alert(page), "One of the words is too long for this server.");
  assert.deepEqual(await ladderWords(page), []);
  await solve(page, "cold", "warm");
  assert.equal(await alert(page), "");
  assert.equal((await ladderWords(page)).length, 5);
});

test("explains a gateway's error and a lost connection", async (t) => {
  const address = solveAddress({ begin: "a", end: "b", words: "b" });
  const page = await site.visit(t, address, { expectRefusals: true });
  await ladderWords(page);
  await page.route("**/ladder", (route) => route.fulfill({ status: 502, body: "<h1>Oops</h1>" }));
  await button(page, "Solve").click();
  assert.match(await alert(page), /502/);
  await page.route("**/ladder", (route) => route.abort());
  await button(page, "Solve").click();
  assert.match(await alert(page), /can’t be reached/);
});

for (const route of ["ladder", "ladders"]) {
  test(`a newer search drops a slow answer from /${route}`, async (t) => {
    const page = await site.visit(t);
    await ladderWords(page);
    const held = await holdNext(page, route);
    await solve(page, "black", "white");
    const slow = (await held.request).request();
    const dropped = page.waitForEvent("requestfailed", (request) => request === slow);
    await solve(page, "cold", "warm");
    await dropped;
    assert.deepEqual(await texts(page, ".graph .chosen text"), [
      "cold",
      "cord",
      "card",
      "ward",
      "warm",
    ]);
    assert.equal(await alert(page), "");
  });
}
