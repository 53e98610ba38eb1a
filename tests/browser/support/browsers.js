// Starts the browsers that the CHROMIUM and FIREFOX variables name, or else those on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function find(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const path = process.env[variable] || onPath.find((one) => existsSync(one));
  if (!path) throw new Error(`no ${names[0]} on PATH: install it, or set ${variable}`);
  return path;
}

/** Playwright drives only its own build of Firefox, and Puppeteer any. */
export async function startFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: find("FIREFOX", ["firefox", "firefox-esr"]),
  });
}

function chromiumOptions() {
  return {
    executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--disable-gpu",
    ],
  };
}

export const startChromium = () => chromium.launch(chromiumOptions());

/** For the tests that run in both browsers. Like Playwright, it does without the sandbox, which root can't use. */
export async function startChromiumForPuppeteer() {
  const { launch } = await import("puppeteer-core");
  const options = chromiumOptions();
  return launch({ ...options, args: [...options.args, "--no-sandbox"] });
}
