// Runs the real binary, which the WORD_LADDER variable names, on a free port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export async function startServer(...flags) {
  const binary = process.env.WORD_LADDER;
  if (!binary) throw new Error("set WORD_LADDER to the path of the word-ladder binary");
  const child = spawn(binary, ["--listen", "127.0.0.1:0", ...flags], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const closed = once(child, "close");
  const [greeting] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    closed.then(() => Promise.reject(new Error(`the server did not start: ${log}`))),
  ]);
  const url = `http://${greeting.split(" ").at(-1)}/`;

  return {
    url,
    get: async (route) => (await fetch(url + route)).json(),
    reload: () => child.kill("SIGHUP"),
    async stop() {
      child.kill();
      await closed;
    },
  };
}
