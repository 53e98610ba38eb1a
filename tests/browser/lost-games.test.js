// A player's work outlasts late answers, slips and a new phone, and the record is honest.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { useEachBrowser } from "./support/each-browser.js";
import { temporaryFolder } from "./support/lists.js";
import { startServer } from "./support/server.js";

const test = useEachBrowser();
const GAME = "#play?dictionary=english&begin=cold&end=card";
const RUNGS = ".rung:not(.blank, .goal) > .unseen";
const SOLVED = "Streak: 1 day. Solved: 1 of 1 game.";

const LATE = {
  move: ["check", (tab) => tab.type("#guess", "bold\n")],
  hint: ["ladder", (tab) => tab.click("#hint")],
  "giving up": [
    "ladder",
    (tab) =>
      tab.page.evaluate(() => {
        window.confirm = () => true;
        document.getElementById("give-up").click();
      }),
  ],
};
for (const [name, [route, action]] of Object.entries(LATE)) {
  test(`a late answer to ${name} leaves what another tab has solved`, async (open) => {
    const slow = await open(GAME);
    const release = await slow.hold(route, () => action(slow));
    const other = await open(GAME);
    await other.play("cord", "card");
    await slow.until(() => document.getElementById("record").textContent.includes("1 of 1"));
    await release();
    assert.equal(await slow.text("#play-status"), "Solved in 2 steps, right on par.");
    await other.reload();
    assert.deepEqual(
      [await other.texts(RUNGS), await other.text("#record")],
      [["cold", "cord", "card"], SOLVED],
    );
  });
}

test("starting again can be undone, a clue outlasts a wrong guess, and matches are marked", async (open) => {
  const tab = await open(GAME);
  await tab.play("cord");
  assert.deepEqual(await tab.texts(".newest .in-place"), ["c", "r", "d"]);
  assert.equal(await tab.text(".newest .caption"), "l → r · 3 in place");
  await tab.click("#hint");
  const clue = await tab.text(".blank .clue");
  await tab.play("zzzz");
  assert.ok(clue && clue === (await tab.text(".blank .clue")));
  await tab.click("#restart");
  await tab.settled();
  await tab.reload();
  await tab.click("#undo");
  assert.deepEqual(await tab.texts(RUNGS), ["cold", "cord"]);
});

test("a day that is solved late is no part of the streak", async (open) => {
  const tab = await open(GAME);
  await tab.passDays(1);
  await tab.play("cord", "card");
  assert.equal(await tab.text("#record"), "Streak: 0 days. Solved: 1 of 1 game.");
});

test("the next day, Play leaves a finished game and keeps one in progress", async (open) => {
  const tab = await open(GAME);
  await tab.play("cord");
  await tab.passDays(1);
  await tab.reload();
  await tab.play("card");
  assert.match(await tab.text("#play-status"), /^Solved/);
  await tab.click("#play-link");
  assert.equal((await tab.texts(RUNGS)).length, 1);
});

test("a record goes to another browser as a file, and is merged with what is there", async (open, t) => {
  const tab = await open(GAME);
  await tab.play("cord", "card");
  const saved = await tab.page.evaluate(() => {
    window.HTMLAnchorElement.prototype.click = () => {};
    let file;
    URL.createObjectURL = (blob) => String((file = blob));
    document.getElementById("save-record").click();
    localStorage.clear();
    return file.text();
  });
  await tab.reload();
  await tab.play("bold");
  const other = await open("#play?begin=cat&end=dog");
  await other.play("cot");
  const folder = await temporaryFolder(t);
  const load = async (name, text, news) => {
    await writeFile(join(folder, name), text);
    await (await other.page.$("#record-file")).uploadFile(join(folder, name));
    await other.until(
      (part) => document.getElementById("record-status").textContent.includes(part),
      news,
    );
    return other.text("#record");
  };
  assert.match(await load("cut.json", saved.slice(0, -9), "damaged"), /0 of 2 games/);
  assert.equal(
    await load("whole.json", saved, "Loaded 1 game"),
    "Streak: 1 day. Solved: 1 of 2 games.",
  );
});

test("a first visit needs at most four requests, and a move that needs an accent is read", async (open) => {
  const tab = await open("#solve?begin=cold");
  const release = await tab.hold("dictionaries/english", () => tab.click("#play-link"));
  const sent = await tab.page.evaluate(
    () => !document.getElementById("move").hidden && window.sent,
  );
  assert.ok(sent.length - 1 <= 4, String(sent));
  await release();

  const spanish = await open("#play?dictionary=spanish&begin=casa&end=cosa");
  await spanish.play("Pais");
  assert.match(await spanish.text("#play-status"), /change exactly one letter/);
});

test("the daily game is the published calendar, with its moves", async (open, t) => {
  const folder = await temporaryFolder(t);
  await writeFile(join(folder, "days.csv"), "date,begin,end\n2026-03-01,cat,coal\n");
  await writeFile(
    join(folder, "a.toml"),
    '[calendars.daily]\npath = "days.csv"\nmoves = ["change", "add_remove"]\n',
  );
  const server = await startServer("--config", join(folder, "a.toml"));
  t.after(server.stop);
  const tab = await open("#play?date=2026-03-01", server);
  await tab.play("coat");
  await tab.reload();
  await tab.play("coal");
  assert.equal(await tab.text("#play-status"), "Solved in 2 steps, right on par.");
  assert.equal((await (await open("#play?date=2026-03-02", server)).texts("#task b")).length, 2);
});

test("a jumble takes stray accents and quick taps, and has a record", async (open, t, server) => {
  const tab = await open("#play?game=jumble&date=2026-03-01", {
    viewport: { width: 360, height: 480 },
  });
  assert.equal(
    await tab.page.$eval("#jumble-status", (own) => getComputedStyle(own).position),
    "static",
  );
  const shown = await tab.texts("#jumble-rungs .note");
  const { chains, clues } = await server.get(
    "chains?seed=2026-03-01&letters=4&steps=5&unique=true&count=10&clues=true",
  );
  const { path } = chains.find((chain) => chain.path.every((word) => shown.includes(clues[word])));
  for (const [rung, word] of path.entries()) {
    await tab.type(
      `#jumble-rungs input[name="${rung}"]`,
      word.replace(/[aeiou]/, "$&\u0301").normalize(),
    );
    assert.ok((await tab.texts(".found")).includes(word));
  }
  const order = await tab.texts(".found");
  await tab.click("#jumble-rungs li:nth-child(2) [name=up]", { count: 2 });
  assert.deepEqual(await tab.texts(".found"), order);
  const isSolved = async () => /^Solved/.test(await tab.text("#jumble-status"));
  for (const [place, word] of path.entries()) {
    while ((await tab.texts(".found")).indexOf(word) > place && !(await isSolved())) {
      await tab.click(`[aria-label="Move ${word} up"]`);
    }
  }
  assert.equal(await tab.text("#jumble-record"), "Solved: 1 of 1 jumble.");
  await tab.page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await tab.click("#copy-jumble");
  assert.match(
    await tab.page.evaluate(() => window.copied),
    /1 March 2026, english\n(🟩){6}\nSolved\nhttp/u,
  );
});
