// Every other test fails on a breach of the content security policy. These show that there is one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./support/site.js";

const site = useSite();

for (const address of ["", "docs"]) {
  test(`/${address} allows no outside source and no inline script`, async () => {
    const { headers } = await fetch(site.server.url + address);
    const policy = headers.get("Content-Security-Policy");
    assert.match(policy, /^default-src 'none'; script-src 'self';/);
    assert.doesNotMatch(policy, /https?:|\*/);
  });
}

test("the page lets no string become markup", async () => {
  const { headers } = await fetch(site.server.url);
  assert.match(headers.get("Content-Security-Policy"), /require-trusted-types-for 'script'/);
});
