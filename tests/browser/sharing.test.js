import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { temporaryFolder } from "./support/lists.js";
import {
  CLIPBOARD,
  button,
  copy,
  field,
  ladderWords,
  link,
  settled,
  solve,
  solveAddress,
  status,
  texts,
} from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Runs the page's command through sh, in a folder where a glob or a stray command would show. */
async function runCommand(t, page) {
  const [command] = await texts(page, "#command");
  assert.doesNotMatch(command, /[\p{Cc}\p{Cf}]/u);
  const cwd = await temporaryFolder(t);
  await writeFile(join(cwd, "command"), command);
  const env = { PATH: process.env.PATH };
  const { stdout } = await promisify(execFile)("sh", ["command"], { cwd, env });
  assert.deepEqual(await readdir(cwd), ["command"]);
  return JSON.parse(stdout);
}

/** Pastes a list that is too long for a link, and for one argument of a command. */
async function solveOverLongList(t) {
  const filler = Array.from({ length: 15_000 }, (_, number) => `filler${number}`);
  const page = await site.visit(t, solveAddress({ begin: "it's", end: "at's", words: "x" }));
  await page.getByLabel("Your list").fill([...filler, "at's"].join(" "));
  await button(page, "Solve").click();
  assert.deepEqual(await ladderWords(page), ["it's", "at's"]);
  return page;
}

test("the curl command gives the page's answer", async (t) => {
  const page = await site.visit(
    t,
    solveAddress({ begin: "cat", end: "coast", moves: "add_remove" }),
  );
  const { path } = await runCommand(t, page);
  assert.equal(path.length, 3);
  assert.deepEqual(path, await ladderWords(page));
});

test("the curl command carries words that a shell or curl would interpret", async (t) => {
  const stem =
    "@command '; touch a; ' \" $(touch b) `touch c` $HOME * [a-z] {1,2} !! %s \\ \n\x1b\x7f\u202e é";
  const words = ["aa", "a'", "''"].map((ending) => stem + ending);
  const page = await site.visit(t, solveAddress({ begin: words[0], end: words[2], words }));
  assert.deepEqual(await ladderWords(page), words);
  assert.deepEqual((await runCommand(t, page)).path, words);
});

test("the curl command carries a long list", async (t) => {
  const page = await solveOverLongList(t);
  assert.deepEqual((await runCommand(t, page)).path, ["it's", "at's"]);
});

test("copies the command, and a link that restores the search", async (t) => {
  const search = { begin: "a&b", end: "#=%", words: "#&b #=b #=%", moves: "change,anagram" };
  const page = await site.visit(t, solveAddress(search), CLIPBOARD);
  await button(page, "Solve").click();
  const [command] = await texts(page, "#command");
  assert.equal(await copy(page, "Copy command", "Command copied"), command);

  const friend = await site.visit(t, new URL(await copy(page, "Copy link", "Link copied")).hash);
  assert.deepEqual(await ladderWords(friend), ["a&b", "#&b", "#=b", "#=%"]);
  assert.deepEqual(await texts(friend, "#command"), [command]);
  assert.equal(await friend.getByLabel("Your list").inputValue(), search.words);
});

test("a long list stays out of the link, and outlasts a reload and a game", async (t) => {
  const page = await solveOverLongList(t);
  assert.ok(await page.getByText("too long for a link").isVisible());
  await page.reload();
  await settled(page);
  await link(page, "Play").click();
  await link(page, "Solve").click();
  assert.deepEqual(await ladderWords(page), ["it's", "at's"]);

  const friend = await site.visit(t, new URL(page.url()).hash);
  assert.equal(await status(friend), "Paste the words that the ladder may use.");
  assert.equal(await field(friend, "From").inputValue(), "it's");
});

test("back and forward step through the searches", async (t) => {
  const page = await site.visit(t);
  await solve(page, "cold", "warm");
  await solve(page, "lead", "gold");
  await button(page, "Solve").click();
  for (const [step, begin] of [
    ["goBack", "cold"],
    ["goBack", "head"],
    ["goForward", "cold"],
  ]) {
    await page[step]();
    await page.locator(".rung > .unseen", { hasText: begin }).waitFor();
    assert.equal(await field(page, "From").inputValue(), begin);
  }
});
