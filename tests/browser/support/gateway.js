// A reverse proxy that serves a server under a path prefix, and nothing outside it.

import { once } from "node:events";
import { createServer, request } from "node:http";

const PREFIX = "/games/ladders/";

/** Gives the address under which `server` is now served. */
export async function behindPrefix(t, server) {
  const gateway = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith(PREFIX)) return outgoing.writeHead(404).end();
    const forwarded = request(
      server.url + url.slice(PREFIX.length),
      { method, headers },
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  t.after(() => gateway.close());
  return `http://127.0.0.1:${gateway.address().port}${PREFIX}`;
}
