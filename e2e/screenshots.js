/** Renews the README's pictures from a running `komadai serve`: `node e2e/screenshots.js [SERVER]`. */

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { askServer, PHONE, Table } from "./table.js";

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const TALL_PHONE = { ...PHONE, viewport: { width: 360, height: 760 } };

const [server = "http://127.0.0.1:5757"] = process.argv.slice(2);
const browser = await chromium.launch(config.use.launchOptions);

/** A picture of a fresh page on `device`, once `arrange` has had its table. */
async function shoot(device, arrange) {
  const page = await browser.newPage({ ...device, baseURL: server, reducedMotion: "reduce" });
  await arrange(new Table(page));
  await page.mouse.move(0, 0);
  return page.screenshot();
}

/** @param {string} path @param {Buffer[]} pictures */
async function saveSideBySide(path, pictures) {
  const page = await browser.newPage({ viewport: { width: 1700, height: 800 } });
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(
    `<main style="display: inline-flex; gap: 12px; padding: 12px; background: #3a2a20">${images.join("")}</main>`,
  );
  await page.locator("main").screenshot({ path });
}

/** The moves of a game of shogi between two of the computer's levels. */
async function gameBetween(levels) {
  const game = { variant: "shogi", moves: [] };
  while (!(await askServer("view", game, server)).outcome) {
    const seed = game.moves.length;
    const { move } = await askServer("reply", { game, level: levels[seed % 2], seed }, server);
    if (!move) break;
    game.moves.push(move);
  }
  return game.moves.join(" ");
}

await saveSideBySide("docs/play.png", [
  await shoot(DESKTOP, async (table) => {
    const moves = `7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 5g5f 7b8b 4i5h 7a7b 2f2e 2b3c
      9g9f 9c9d 3g3f 3a3b 7i6h 4a5b 6h5g 3b4c 3f3e 3d3e 5g4f 4d4e 8h3c+ 2a3c 4f3e 4c3d`;
    await table.resume("shogi", { moves: moves.replace(/\s+/g, " "), computer: "white", level: 12 });
    await table.choosePieces("One kanji");
    await table.square("3e").click();
  }),
  await shoot(TALL_PHONE, async (table) => {
    await table.resume("animal", { moves: "2c2b 3a3b", computer: "white", level: 1 });
    await table.square("2d").tap();
  }),
]);

await saveSideBySide("docs/learn.png", [
  await shoot(TALL_PHONE, async (table) => {
    await table.page.goto("learn/chess?lesson=drops");
    await table.settled();
    await table.spot("N*").tap();
  }),
  await shoot(DESKTOP, async (table) => {
    const review = `position startpos moves ${await gameBetween([16, 15])}`;
    await table.page.goto(`analysis#${new URLSearchParams({ review })}`);
    await table.button("Write the review into the record").waitFor({ timeout: 120_000 });
    await table.page.waitForTimeout(2000);
  }),
]);
await browser.close();
