// What tests do to the page and read from it.

/** The address of a search. An array of `words` is pasted as JSON. */
export function solveAddress({ words, ...fields }) {
  const list = words && { words: Array.isArray(words) ? JSON.stringify(words) : words };
  return `#solve?${new URLSearchParams({ ...fields, ...list })}`;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const choice = (page, name) => page.getByRole("combobox", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });

/** Waits until the view that is shown has no request under way. */
export async function settled(page) {
  // XPath, since Playwright's own `:has()` takes many seconds on a large answer.
  const view = "//main/*[not(@hidden) and .//@aria-busy='false' and not(.//@aria-busy='true')]";
  await page.locator(view).waitFor({ state: "attached" });
}

/** The text of each element that `selector` finds in the view that is shown, once it has settled. */
export async function texts(page, selector) {
  await settled(page);
  return page.locator(`main > :not([hidden]) :is(${selector})`).allTextContents();
}

export const ladderWords = (page) => texts(page, ".rung:not(.blank, .goal) > .unseen");
export const status = async (page) => (await texts(page, "[role=status]"))[0];
export const alert = async (page) => (await texts(page, "[role=alert]"))[0];

export async function solve(page, begin, end) {
  await field(page, "From").fill(begin);
  await field(page, "To").fill(end);
  await button(page, "Solve").click();
}

export async function play(page, ...words) {
  for (const word of words) {
    await field(page, "Next word").fill(word);
    await button(page, "Play").click();
    await settled(page);
  }
}

/** Clicks a button that copies, and gives what it copied. The page needs CLIPBOARD. */
export async function copy(page, name, confirmation) {
  await button(page, name).click();
  await page.getByText(confirmation).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export const hasFocus = (target) =>
  target.evaluate((element) => element === document.activeElement);

export const isOnScreen = (target) =>
  target.evaluate((element) => {
    const { top } = element.getBoundingClientRect();
    return top > -1 && top < window.innerHeight * 0.8;
  });

/** Prepares a page whose storage starts with `records`. */
export const storing = (records) => (page) =>
  page.addInitScript((all) => localStorage.length || Object.assign(localStorage, all), records);

/** Holds back the next request to `route`. Gives a promise of it, to continue or answer later. */
export async function holdNext(page, route) {
  let hold;
  const request = new Promise((resolve) => (hold = resolve));
  await page.route(`**/${route}`, hold, { times: 1 });
  return { request };
}
