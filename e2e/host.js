/** The plainest static host: files under a sub-path, and no header but a few media types. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** Where the tests' static site is written. */
export const SITE = process.env.KOMADAI_SITE ?? "target/tmp/site";

const SUB_PATH = "/family/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Host {
  /** Gives the bytes at a path from the root of the site. A test may replace it. */
  read;
  /** Every file that was sent, as its `path` and `bytes`. */
  sent = [];
  /** While it is away, every connection is dropped. */
  isAway = false;
  #server = createServer((request, response) => this.#respond(request, response));

  constructor(folder = SITE) {
    this.read = (path) => readFile(join(folder, path));
  }

  get address() {
    return `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  async #respond(request, response) {
    if (this.isAway) return request.socket.destroy();
    const { pathname, search } = new URL(request.url, this.address);
    if (!pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const path = pathname.slice(SUB_PATH.length) + (pathname.endsWith("/") ? "index.html" : "");
    try {
      const bytes = await this.read(path);
      this.sent.push({ path, bytes });
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(bytes);
    } catch ({ code }) {
      if (code === "EISDIR") response.writeHead(301, { location: `${pathname}/${search}` }).end();
      else response.writeHead(404).end();
    }
  }
}

/** Waits until the page says that the site is kept, and is served by what keeps it. */
export async function keptOffline(page) {
  await page.locator(".offline-state[data-ready]").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}
