// Remakes docs/screenshot.png. From the root of the repository, after `npm ci` in this folder:
//   WORD_LADDER=target/debug/word-ladder node tests/browser/screenshot.js

import { fileURLToPath } from "node:url";
import { startChromium } from "./support/browsers.js";
import { settled } from "./support/page.js";
import { startServer } from "./support/server.js";

const path = fileURLToPath(new URL("../../docs/screenshot.png", import.meta.url));

const browser = await startChromium();
const server = await startServer();
try {
  const page = await browser.newPage({
    viewport: { width: 1120, height: 880 },
    deviceScaleFactor: 1.125,
    reducedMotion: "reduce",
  });
  await page.goto(server.url);
  await settled(page);
  // The default port, in place of a free one, keeps the picture the same from run to run.
  await page.locator("#command").evaluate((command, url) => {
    command.textContent = command.textContent.replace(url, "http://127.0.0.1:8080/");
  }, server.url);
  await page.screenshot({ path });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
