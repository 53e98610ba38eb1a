import assert from "node:assert/strict";
import { test } from "node:test";
import { diamondChain } from "./support/lists.js";
import { alert, ladderWords, solveAddress, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const onlySome = (page) => page.getByText("shows only some");

test("draws each word and link of the shortest ladders once, in layers", async (t) => {
  const words = "hot dot dog lot log cog hat";
  const page = await site.visit(t, solveAddress({ begin: "hit", end: "cog", words }));
  assert.deepEqual(await texts(page, ".all-ladders h2"), ["Both shortest ladders"]);
  const layers = await page
    .locator(".graph text")
    .evaluateAll((labels) =>
      [...Map.groupBy(labels, (label) => label.getAttribute("y")).values()].map((layer) =>
        layer.map(({ textContent }) => textContent).join(" "),
      ),
    );
  assert.deepEqual(layers, ["hit", "hot", "dot lot", "dog log", "cog"]);
  assert.equal(await page.locator(".graph path").count(), 7);
  assert.equal(await page.locator(".graph path.chosen").count(), 4);
  assert.deepEqual(await texts(page, ".graph .chosen text"), await ladderWords(page));
  assert.deepEqual(await texts(page, ".ladder-list li"), [
    "hit → hot → dot → dog → cog",
    "hit → hot → lot → log → cog",
  ]);
  assert.equal(await onlySome(page).count(), 0);
});

test("says that it shows only some, and gives a count past 2^64 exactly", async (t) => {
  const page = await site.visit(t, solveAddress(diamondChain(65)));
  assert.deepEqual(await texts(page, ".all-ladders h2"), [
    "60 of 36,893,488,147,419,103,232 shortest ladders",
  ]);
  assert.ok(await onlySome(page).isVisible());
});

test("draws the chosen ladder even if it is not on the first page", async (t) => {
  const firstTwoOnly = (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), limit: 2 } });
  const page = await site.visit(t, solveAddress({ begin: "wet", end: "dry" }), {
    prepare: (opened) => opened.route("**/ladders", firstTwoOnly),
  });
  const chosen = await ladderWords(page);
  const { paths } = await site.server.get("ladders?begin=wet&end=dry&limit=2");
  assert.ok(!paths.map(String).includes(String(chosen)), "the example no longer suits this test");
  assert.deepEqual(await texts(page, ".graph .chosen text"), chosen);
});

test("keeps the ladder when counting is refused", async (t) => {
  const refuse = (route) => route.fulfill({ status: 422, json: { code: "deadline_exceeded" } });
  const prepare = (page) => page.route("**/ladders", refuse);
  const page = await site.visit(t, "", { prepare, expectRefusals: true });
  assert.match(await alert(page), /too long/);
  assert.equal((await ladderWords(page)).length, 6);
});
