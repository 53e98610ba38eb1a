import assert from "node:assert/strict";
import { test } from "node:test";
import { behindPrefix } from "./support/gateway.js";
import { button, link } from "./support/page.js";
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
  const page = await site.visit(t);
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
