// Gives a test file a server and a browser, and each test a page that is watched for faults.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { startChromium } from "./browsers.js";
import { startServer } from "./server.js";

/** Chromium logs every 4xx and 5xx answer, which some tests ask for. */
const REFUSAL = /^Failed to load resource/;

export function useSite() {
  const site = { visit };
  let browser;
  before(async () => {
    site.server = await startServer();
    browser = await startChromium();
  });
  after(() => Promise.all([browser?.close(), site.server?.stop()]));

  /**
   * Opens `address`. The test fails on any script error, console error (a breach of the content
   * security policy is one) or request to somewhere other than `url`.
   */
  async function visit(t, address = "", options = {}) {
    const { url = site.server.url, expectRefusals = false, prepare, ...browserOptions } = options;
    const page = await browser.newPage(browserOptions);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      const isExpected = expectRefusals && REFUSAL.test(message.text());
      if (message.type() === "error" && !isExpected) faults.push(message.text());
    });
    page.on("request", (request) => {
      const isOwn = [url, "data:", "blob:"].some((start) => request.url().startsWith(start));
      if (!isOwn) faults.push(`outside request: ${request.url()}`);
    });
    t.after(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });
    await prepare?.(page);
    await page.goto(url + address);
    return page;
  }

  return site;
}
