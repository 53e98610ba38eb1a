// The page on servers that are not set up in the default way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { behindPrefix } from "./support/gateway.js";
import { serverWith } from "./support/lists.js";
import { ladderWords, link, status, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const PASTED_EXAMPLE = ["hit", "hot", "dot", "dog", "cog"];

test("with no dictionary, solves a pasted list and says why there is no puzzle", async (t) => {
  const { url } = await serverWith(t, {});
  const page = await site.visit(t, "", { url });
  assert.deepEqual(await ladderWords(page), PASTED_EXAMPLE);
  assert.deepEqual(await texts(page, "#examples a"), ["hit → cog"]);
  await link(page, "Play").click();
  assert.match(await status(page), /no dictionary/);
});

test("with no default dictionary, takes its example and puzzle from the first", async (t) => {
  const words = ["card", "cold", "cord", "ward", "warm"];
  const { url } = await serverWith(t, { first: words, second: ["one", "two"] });
  const page = await site.visit(t, "", { url });
  assert.deepEqual((await ladderWords(page)).sort(), words);
  await link(page, "Play").click();
  const ends = await texts(page, "#task b");
  assert.ok(ends.length === 2 && ends.every((end) => words.includes(end)));
});

test("with a dictionary too small for a puzzle, says so", async (t) => {
  const { url } = await serverWith(t, { tiny: ["one", "two"] });
  const page = await site.visit(t, "", { url });
  assert.deepEqual(await ladderWords(page), PASTED_EXAMPLE);
  await link(page, "Play").click();
  assert.equal(await status(page), "The tiny dictionary has too few words to make a puzzle.");
});

test("works behind a path prefix", async (t) => {
  const url = await behindPrefix(t, site.server);
  const page = await site.visit(t, "", { url });
  const [command] = await texts(page, "#command");
  assert.ok(command.startsWith(`curl '${url}ladder' `), command);
  await link(page, "Play").click();
  assert.equal((await ladderWords(page)).length, 1);
});
