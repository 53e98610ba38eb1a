// The second game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { serverWith } from "./support/lists.js";
import { PHONE, button, field, hasFocus, link, settled, texts } from "./support/page.js";
import { useSite } from "./support/site.js";

const site = useSite();
const news = async (page) => (await texts(page, "#jumble-status"))[0];

for (const [way, press] of Object.entries({
  touch: (control) => control.tap(),
  keyboard: async (control) => {
    await control.press("Enter");
    assert.ok((await control.count()) === 0 || (await hasFocus(control)));
  },
})) {
  test(`the clues are solved, and the rungs put in order by ${way}`, async (t) => {
    const page = await site.visit(t, "#play?date=2026-03-01", PHONE);
    await settled(page);
    await link(page, "Jumble").click();
    const shown = await texts(page, "#jumble-rungs .note");
    const fields = "seed=2026-03-01&letters=4&steps=5&unique=true&count=10&clues=true";
    const { chains, clues } = await site.server.get(`chains?${fields}`);
    const { path } = chains.find((chain) =>
      chain.path.every((word) => shown.includes(clues[word])),
    );

    await field(page, clues[path[0]]).fill("zzzz");
    await field(page, clues[path[0]]).press("Enter");
    assert.equal(await news(page), "It is not “zzzz”.");
    await button(page, `Show the word for: ${clues[path[0]]}`).click();
    for (const word of path.slice(1)) await field(page, clues[word]).fill(word.toUpperCase());
    await page.reload();
    assert.equal(await news(page), "Now put the rungs in order.");

    for (const [place, word] of path.entries()) {
      while (
        (await texts(page, ".found")).indexOf(word) > place &&
        !/^Solved/.test(await news(page))
      ) {
        await press(button(page, `Move ${word} up`));
      }
    }
    assert.match(await news(page), /^Solved with 1 word shown/);
  });
}

test("a dictionary with no clues has no jumble", async (t) => {
  const { url } = await serverWith(t, { mine: "cat cot cog dog dig din sin".split(" ") });
  assert.match(await news(await site.visit(t, "#play?game=jumble", { url })), /too few clues/);
});
