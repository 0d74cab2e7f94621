/**
 * The static site's weight, speed and responsiveness: `node benches/static-site.js DIR [SERVER]`, where DIR holds the
 * site and SERVER is a running `komadai serve`.
 */

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { Host, keptOffline } from "../e2e/host.js";
import { askServer, Table } from "../e2e/table.js";
import config from "../playwright.config.js";

const NODES = 1_000_000;

const [folder, server = "http://127.0.0.1:5757"] = process.argv.slice(2);
const host = await new Host(folder).start();
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ baseURL: host.address });
const table = new Table(page);

/** @param {{ bytes: Buffer }[]} files */
const kilobytes = (files) =>
  Math.round(files.reduce((sum, { bytes }) => sum + gzipSync(bytes).length, 0) / 1000);

/** @param {() => Promise<unknown>} work */
async function seconds(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

// Everything else is held back, so what is sent is all that the first move needs.
const { read } = host;
let moved;
const afterFirstMove = new Promise((resolve) => {
  moved = resolve;
});
host.read = async (path) => {
  if (/^service-worker|^table|coach\.wasm$|\.net$/.test(path)) await afterFirstMove;
  return read(path);
};
await table.open("animal");
await table.square("1d").click();
await table.square("1c").click();
await table.moves.first().waitFor({ state: "attached" });
console.log(`until the first move is played: ${kilobytes(host.sent)} KB with gzip`);
moved();
await table.settled();
await keptOffline(page);
const isParcel = ({ path }) => path.startsWith("table/");
const distinct = new Map(host.sent.filter((file) => !isParcel(file)).map((file) => [file.path, file]));
console.log(`the whole site but the table: ${kilobytes([...distinct.values()])} KB`);

for (const level of [1, 13]) {
  await page.evaluate(async () => {
    for (const name of await caches.keys()) if (name.includes("table")) await caches.delete(name);
  });
  await table.open("animal");
  host.sent = [];
  const game = { variant: "animal", moves: [] };
  for (let seed = 0; !(await table.ask("view", game)).outcome; seed++) {
    const request = { game, level: seed % 2 ? level : 6, seed };
    game.moves.push(
      (await (seed % 2 ? table.ask("reply", request) : askServer("reply", request, server))).move,
    );
  }
  const each = kilobytes(host.sent.filter(isParcel)) / Math.floor(game.moves.length / 2);
  console.log(`the table, for each move of level ${level}: ${Math.round(each)} KB`);
}

// Both search the very same nodes.
const rows = readFileSync(new URL("../src/commands/bench.tsv", import.meta.url), "utf8").split("\n");
const time = { worker: 0, native: 0 };
for (const [variant, start] of rows
  .map((row) => row.split("\t"))
  .filter(([variant]) => variant === "shogi")) {
  const request = { game: { variant, start }, lines: 1, nodes: NODES };
  time.worker += await seconds(() => table.ask("analyse", request));
  time.native += await seconds(() => askServer("analyse", request, server));
}
console.log(
  `search: ${time.worker.toFixed(1)} s in a worker and ${time.native.toFixed(1)} s natively,`,
  `${Math.round((100 * time.native) / time.worker)}% of native speed`,
);

/** The longest task on the page's main thread during `work`, in milliseconds, from the browser's own trace. */
async function longestTask(work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const mainThreads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const longest = traceEvents
    .filter(
      (it) => it.name === "RunTask" && mainThreads.some(({ pid, tid }) => pid === it.pid && tid === it.tid),
    )
    .reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0);
  return Math.round(longest / 1000);
}

await table.resume("shogi", { computer: "white", level: 23 });
console.log(
  `longest task while full strength plays: ${await longestTask(() => table.play("7g7f 2g2f 6i7h"))} ms`,
);
await page.goto("analysis/");
await table.settled();
const analysing = async () => {
  for (const usi of ["7g7f", "3c3d", "2g2f"]) await table.play(usi).then(() => page.waitForTimeout(3000));
};
console.log(`longest task during analysis: ${await longestTask(analysing)} ms`);
await browser.close();
host.stop();
