import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { behindPrefix } from "./support/gateway.js";
import { temporaryFolder } from "./support/lists.js";
import { button, link } from "./support/page.js";
import { startServer } from "./support/server.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Sends an operation's example, and gives the status and the body that the explorer shows. */
async function tryOut(operation) {
  await operation.locator(".opblock-summary-control").click();
  await button(operation, "Execute").click();
  const response = operation.locator(".live-responses-table .response");
  const status = await response.locator(".response-col_status").textContent();
  const body = await response.locator("pre").first().textContent();
  await operation.locator(".opblock-summary-control").click();
  return { status, body };
}

test("the explorer lists every operation, and each example succeeds", async (t) => {
  // It has tomorrow too, in case the test runs past midnight.
  const dates = [0, 1].map((days) =>
    new Date(Date.now() + days * 86_400_000).toJSON().slice(0, 10),
  );
  const file = join(await temporaryFolder(t), "daily.csv");
  await writeFile(file, ["date,begin,end", ...dates.map((date) => `${date},cold,warm`)].join("\n"));
  const server = await startServer("--calendars", file);
  t.after(server.stop);
  const page = await site.visit(t, "", { url: server.url });
  await link(page, "API").click();
  await page.locator(".opblock").first().waitFor();
  const operations = await page.locator(".opblock").all();
  const { paths } = await site.server.get("openapi.json");
  assert.equal(operations.length, Object.values(paths).flatMap(Object.keys).length);
  for (const operation of operations) {
    const { status, body } = await tryOut(operation);
    assert.equal(status, "200", `${await operation.getAttribute("id")}: ${body}`);
  }
});

test("the explorer works behind a path prefix", async (t) => {
  const page = await site.visit(t, "docs", { url: await behindPrefix(t, site.server) });
  const { body } = await tryOut(page.locator(".opblock-post").first());
  assert.deepEqual(JSON.parse(body).path, ["hit", "hot", "dot", "dog", "cog"]);
});
