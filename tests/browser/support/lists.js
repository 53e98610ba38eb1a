// Word lists made for a purpose.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./server.js";

/** A search with 2^diamonds shortest ladders: pair by pair, two letters change in either order. */
export function diamondChain(diamonds) {
  const words = Array.from({ length: diamonds }, (_, done) =>
    ["ab", "ba", "bb"].map((pair) => "bb".repeat(done) + pair + "aa".repeat(diamonds - done - 1)),
  ).flat();
  return { begin: "aa".repeat(diamonds), end: words.at(-1), words };
}

export async function temporaryFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "word-ladder-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Starts a server that has only `dictionaries`, an object of names and their words. */
export async function serverWith(t, dictionaries) {
  const folder = await temporaryFolder(t);
  const flags = ["--no-builtin"];
  for (const [name, words] of Object.entries(dictionaries)) {
    const path = join(folder, `${name}.txt`);
    await writeFile(path, words.join("\n"));
    flags.push("--dictionaries", path);
  }
  const server = await startServer(...flags);
  t.after(server.stop);
  return { ...server, folder };
}
