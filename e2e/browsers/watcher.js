/** WebDriver does not tell of a page's errors, so a proxy gives each page a first script that lists them. */

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

const SCRIPT = "/watcher.js";

function watch() {
  const faults = [];
  globalThis.faults = faults;
  // Only while it is captured is a file's failure to load heard here.
  addEventListener("error", ({ message, target }) => faults.push(message ?? target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
}

/** Stands in front of the server at `upstream`. Gives its own address, and the means to stop it. */
export async function watcher(upstream) {
  const proxy = createServer((question, response) => {
    if (question.url === SCRIPT) {
      return response.writeHead(200, { "content-type": "text/javascript" }).end(`(${watch})()`);
    }
    const headers = { ...question.headers, "accept-encoding": "identity" };
    const onward = request(upstream, { path: question.url, method: question.method, headers });
    onward.on("response", async (answer) => {
      const { "content-length": _, ...headers } = answer.headers;
      response.writeHead(answer.statusCode, headers);
      if (!headers["content-type"]?.startsWith("text/html")) return pipeline(answer, response, () => {});
      const page = await text(answer).catch(() => "");
      response.end(page.replace("<head>", `<head><script src="${SCRIPT}"></script>`));
    });
    onward.on("error", () => response.destroy());
    response.on("close", () => response.writableFinished || onward.destroy());
    question.pipe(onward);
  });
  // A game by link has a WebSocket.
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const { port, hostname } = new URL(upstream);
    const onward = connect(port, hostname);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${proxy.address().port}/`,
    stop: () => proxy.close().closeAllConnections(),
  };
}
