// The plainest of static hosts, on loopback: a site in a subfolder, no headers but the types that
// every host knows, and none for WebAssembly. `node host.js DIR` runs it alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Where `cargo xtask site` has written the site under test. */
export const SITE =
  process.env.SITE ?? fileURLToPath(new URL("../../../target/static", import.meta.url));

const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

export async function startHost(root = SITE) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    host.asked.push(`${request.method} ${request.url}`);
    const name = pathname.startsWith(FOLDER) ? pathname.slice(FOLDER.length) || "index.html" : "";
    const bytes = await readFile(path.join(host.root, name)).catch(() => null);
    if (!bytes) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "" });
    response.write(bytes.subarray(0, bytes.length >> 1));
    await host.midway(name);
    response.end(bytes.subarray(bytes.length >> 1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    root,
    url: `http://127.0.0.1:${port}${FOLDER}`,
    /** @type {string[]} */
    asked: [],
    /** @type {(name: string) => unknown} The second half of a file waits for this. */
    midway: () => null,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await startHost(process.argv[2])).url);
}
