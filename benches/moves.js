/**
 * What a game against the computer costs, and how soon its moves are drawn: `node benches/moves.js [SERVER]`, where
 * SERVER is a running `komadai serve`. The browser goes through a relay that delays and counts every byte.
 */

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "@playwright/test";
import { askServer, Table } from "../e2e/table.js";
import config from "../playwright.config.js";

const PLIES = 100;
const LEVEL = 6;
const ROUND_TRIP_MILLISECONDS = 300;

const server = new URL(process.argv[2] ?? "http://127.0.0.1:5757");
const wire = { up: 0, down: 0 };
const relay = createServer((near) => {
  const far = connect(Number(server.port), server.hostname);
  for (const [from, to, way] of [
    [near, far, "up"],
    [far, near, "down"],
  ]) {
    from.on("data", (bytes) => {
      wire[way] += bytes.length;
      setTimeout(() => to.write(bytes), ROUND_TRIP_MILLISECONDS / 2);
    });
    from.on("error", () => {}).on("close", () => setTimeout(() => to.destroy(), ROUND_TRIP_MILLISECONDS));
  }
});
await once(relay.listen(0, "127.0.0.1"), "listening");

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: `http://127.0.0.1:${relay.address().port}` });
const table = new Table(page);
let requests = 0;
page.on("request", () => requests++);

// For each tap that makes a move: the frames that began before it was drawn, and the milliseconds until it was.
await page.addInitScript(() => {
  globalThis.drawn = [];
  let [frames, tapped] = [0, null];
  const count = () => {
    frames++;
    requestAnimationFrame(count);
  };
  count();
  const last = () => document.querySelector(".last-to")?.outerHTML;
  const note = () => {
    tapped = { frames, time: performance.now(), last: last() };
  };
  addEventListener("click", note, true);
  new MutationObserver(() => {
    if (!tapped || last() === tapped.last || document.querySelector(".own[aria-selected='true'], [open]"))
      return;
    if (document.querySelector('[data-state="thinking"]'))
      drawn.push({ frames: frames - tapped.frames, milliseconds: performance.now() - tapped.time });
    tapped = null;
  }).observe(document, { subtree: true, childList: true });
});

/** The bytes that came down for each of the person's moves; null if the game ended too soon. */
async function playGame() {
  await table.open(`shogi?level=${LEVEL}`);
  table.variant = "shogi";
  [wire.up, wire.down, requests] = [0, 0, 0];
  const replies = [];
  while (replies.length < PLIES / 2) {
    if (await page.locator(".afterwards").isVisible()) return null;
    const before = wire.down;
    const request = { game: await table.record(), level: LEVEL, seed: replies.length };
    await table.play((await askServer("reply", request, server.origin)).move);
    replies.push(wire.down - before);
  }
  return replies;
}

let replies = null;
while (!replies) replies = await playGame();
const drawn = await page.evaluate("drawn");
const times = drawn.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
const mean = (numbers) => Math.round(numbers.reduce((sum, number) => sum + number) / numbers.length);
console.log(`${replies.length} moves and their replies: ${requests} requests`);
console.log(
  `on the wire, with headers: ${Math.round((wire.up + wire.down) / 1000)} KB (${wire.up} up, ${wire.down} down)`,
);
console.log(
  `bytes of a reply, by ten moves: ${[0, 10, 20, 30, 40].map((at) => mean(replies.slice(at, at + 10))).join(", ")}`,
);
console.log(
  `${drawn.length} moves drawn, ${drawn.filter(({ frames }) => frames === 0).length} of them for the very next frame:`,
  `median ${times[times.length >> 1].toFixed(1)} ms after the tap, at worst ${times.at(-1).toFixed(1)} ms`,
);
await browser.close();
relay.close();
