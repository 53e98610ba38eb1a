// Makes and reads worksheets.

import { button, choice, settled, texts } from "./page.js";

export const CLASS_LIST = "cat cot cog dog dot hot hat bat bag bog log lot";

export async function answersOf(page) {
  return (await texts(page, ".answer-key li")).map((answer) => answer.split(" → "));
}

export async function makeSheet(site, t, { list = "", count, choices = {}, ...options } = {}) {
  const page = await site.visit(t, "#worksheet", options);
  await settled(page);
  await page.getByLabel("Class list").fill(list);
  if (count) await page.getByLabel("How many").fill(String(count));
  for (const [name, value] of Object.entries(choices)) await choice(page, name).selectOption(value);
  await button(page, "Make ladders").click();
  return { page, answers: await answersOf(page) };
}
