// Runs a test in Chromium and in Firefox, on pages whose answers can be held back or made to fail.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startChromiumForPuppeteer, startFirefox } from "./browsers.js";
import { startServer } from "./server.js";

/** It runs in each page before the page's own code. */
function prepare(language) {
  Object.defineProperty(navigator, "language", { value: language });
  const RealDate = Date;
  const now = () => RealDate.now() + 86_400_000 * Number(localStorage["test-days"] ?? 0);
  window.Date = new Proxy(RealDate, {
    construct: (_, parts) => (parts.length > 0 ? new RealDate(...parts) : new RealDate(now())),
  });
  const send = window.fetch;
  window.sent = [];
  window.fetch = async (url, options) => {
    window.sent.push(url);
    if (window.isOffline) throw new TypeError("offline");
    const response = await send(url, options);
    if (window.heldRoute && url.endsWith(window.heldRoute)) {
      window.heldRoute = undefined;
      await new Promise((resolve) => (window.release = resolve));
    }
    return response;
  };
}

/** Gives a function like `test`, whose body gets a function that opens a tab. Its tabs share storage. */
export function useEachBrowser() {
  const browsers = {};
  let server;
  before(async () => {
    server = await startServer();
    browsers.Chromium = await startChromiumForPuppeteer();
    browsers.Firefox = await startFirefox();
  });
  after(() => Promise.all([...Object.values(browsers).map((one) => one.close()), server?.stop()]));

  return (name, body) => {
    for (const browser of ["Chromium", "Firefox"]) {
      test(`${name}, in ${browser}`, async (t) => {
        const context = await browsers[browser].createBrowserContext();
        const faults = [];
        t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
        const open = async (address, { url = server.url, language = "en", viewport } = {}) => {
          const page = await context.newPage();
          page.on("pageerror", (error) => faults.push(error.message));
          await page.evaluateOnNewDocument(prepare, language);
          if (viewport) await page.setViewport(viewport);
          await page.goto(url + address);
          const tab = new Tab(page);
          await tab.settled();
          return tab;
        };
        await body(open, t, server);
      });
    }
  };
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  until(holds, ...values) {
    return this.page.waitForFunction(holds, { polling: 20 }, ...values);
  }

  settled() {
    return this.until(() => {
      const view = document.querySelector("main > div:not([hidden])");
      return view?.querySelector("[aria-busy=false]") && !view.querySelector("[aria-busy=true]");
    });
  }

  async texts(selector) {
    await this.settled();
    return this.page.$$eval(`main > :not([hidden]) :is(${selector})`, (all) =>
      all.map((one) => one.textContent),
    );
  }

  async text(selector) {
    return (await this.texts(selector))[0];
  }

  async click(selector, options) {
    await this.page.bringToFront();
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: "center" }));
    await this.page.click(selector, options);
  }

  /** Replaces what a field or an editable text holds. */
  async type(selector, text) {
    await this.page.bringToFront();
    await this.page.$eval(selector, (element) => {
      element.focus();
      if (element.select) element.select();
      else window.getSelection().selectAllChildren(element);
    });
    await this.page.keyboard.type(text);
  }

  async play(...words) {
    for (const word of words) {
      await this.type("#guess", `${word}\n`);
      await this.settled();
    }
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  address() {
    return this.page.evaluate(() => window.location.hash);
  }

  /** Holds back the answer that `action` asks of `route`, and gives a function that lets it through. */
  async hold(route, action) {
    await this.page.evaluate((own) => (window.heldRoute = own), route);
    await action();
    await this.until(() => window.release);
    return () => this.page.evaluate(() => window.release());
  }

  goOffline() {
    return this.page.evaluate(() => (window.isOffline = true));
  }

  passDays(days) {
    return this.page.evaluate((count) => (localStorage["test-days"] = count), days);
  }
}
