/** A game survives reloads, other tabs, a lost connection and bad storage. */

import { readFileSync } from "node:fs";
import { expect, Table, test } from "./table.js";

test("a reload resumes the game and keeps the settings", async ({ page, table }) => {
  await table.open("shogi");
  await table.play("7g7f");
  await table.choosePieces("One kanji");
  await table.button("Dark theme").click();
  await table.button("Flip").click();
  const played = await table.moves.allTextContents();
  await page.reload();
  await expect(table.moves).toHaveText(played);
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "1i");
  await expect(page.locator("html")).toHaveAttribute("data-pieces", "kanji");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a game stored in format 1 opens whole", async ({ page, table }) => {
  await table.store(
    "game.minishogi",
    `{"game":{"variant":"minishogi","start":"r1sgk/4p/5/P4/KGSBR w - 1","moves":["1b1c","1e1c"],
      "declaration_rule":"27","ending":{"kind":"resignation","loser":"white"}},
      "computer":"black","level":3,"bottom":"white","version":1}`,
  );
  await table.open("minishogi");
  await expect(table.moves).toHaveText(["P-1c", "Rx1c"]);
  await expect(table.detail).toHaveText("White resigned.");
  await expect(page.locator('[data-seat="top"]')).toContainText("Level 3");
});

const stored = (change) =>
  JSON.stringify({
    version: 1,
    game: { variant: "animal", moves: [] },
    computer: null,
    level: 1,
    bottom: "black",
    ...change,
  });

for (const [fault, text] of [
  ["is not JSON", "{"],
  ["is null", "null"],
  ["is from a later version", stored({ version: 2 })],
  ["has an illegal move", stored({ game: { variant: "animal", moves: ["<b>1a4d</b>"] } })],
]) {
  test(`a stored game that ${fault} is set aside, not lost`, async ({ page, table }) => {
    await table.store("game.animal", text);
    await table.noticeDuring("set aside, and not deleted", table.open("animal"));
    await table.play("2c2b");
    await expect(table.moves.first()).toHaveText("Cx2b");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("with storage blocked a game is played and reviewed, and can be saved as a file", async ({
  page,
  table,
}) => {
  await table.blockStorage();
  await table.open("animal");
  await table.newGame(["Friend on this screen"]);
  await table.button("Lion warning").click();
  await table.play("2c2b 3a3b 2b2a+");
  await expect(page.locator(".storage-alert")).toContainText("will not store the game");
  await table.button("New game").click();
  await expect(page.getByRole("dialog")).toContainText("will be lost");
  await page.keyboard.press("Escape");
  await table.button("Show notation").click();
  await table.button("Review the game").click();
  await expect(page.locator(".tree .western").first()).toHaveText("Cx2b");
  await table.button("Save as a file").click();
  await expect(page.getByLabel("The record")).toHaveValue(/Player 1/);
});

test("a full storage is said at once, and the game is kept when there is room again", async ({
  page,
  table,
}) => {
  await table.resume("shogi", { moves: "7g7f" });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await table.play("3c3d");
  await expect(page.locator(".storage-alert")).toContainText("storage is full");
  await table.button("Save as a file").click();
  await page.getByLabel("Format").selectOption("usi");
  const started = page.waitForEvent("download");
  await table.button("Download").click();
  expect(readFileSync(await (await started).path(), "utf8")).toContain("moves 7g7f 3c3d");
  await table.button("Close").click();
  await page.evaluate("makeRoom()");
  await table.play("2g2f");
  await expect(page.locator(".storage-alert")).toBeHidden();
  expect((await table.record()).moves).toEqual(["7g7f", "3c3d", "2g2f"]);
});

test("a move made as the page closes is kept", async ({ page, table }) => {
  await table.resume("shogi", { moves: "7g7f" });
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    // No transaction gets as far as its first request.
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => ({}) }) });
    for (const square of ["3c", "3d"]) document.querySelector(`[data-square="${square}"]`).click();
    location.reload();
  });
  await reloaded;
  await expect(table.moves).toHaveText(["P-7f", "P-3d"]);
  expect(await table.library()).toHaveLength(1);
});

test("a new game leaves the last in the library, and Back returns to it", async ({ page, table }) => {
  await table.open("minishogi");
  await table.play("5d5c");
  await table.newGame(["Friend on this screen"]);
  await table.play("1e1d");
  await page.goBack();
  await expect(table.moves).toHaveText(["P-5c", /./]);
  await table.open("minishogi?level=2");
  await expect(table.moves).toHaveCount(0);
  expect((await table.library()).map(({ card }) => card.plies).sort()).toEqual([1, 2]);
});

test("a move made while the server is away is played when it returns", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await table.open("shogi");
  await page.route("**/api/**", (route) => route.abort());
  await table.square("7g").click();
  await table.square("7f").click();
  await expect(table.headline).toHaveText("Waiting for the server…");
  await page.unrouteAll();
  await expect(table.moves).toHaveCount(2);
  await expect(table.headline).toHaveText("Your move");
});

test("two tabs that change one game end with both versions", async ({ page, context, table }) => {
  await table.resume("shogi", { moves: "7g7f" });
  const other = new Table(await context.newPage());
  await other.open(page.url());
  await table.play("3c3d");
  await table.record();
  await other.noticeDuring("Both versions", other.play("8c8d"));
  await other.play("2g2f");
  await table.play("1g1f");
  expect((await table.record()).moves).toEqual(["7g7f", "3c3d", "1g1f"]);
  expect((await other.record()).moves).toEqual(["7g7f", "8c8d", "2g2f"]);
  expect(await table.library()).toHaveLength(2);
});

test("a tab that is come back to takes up the later version", async ({ page, context, table }) => {
  await table.resume("shogi", { moves: "7g7f" });
  const other = new Table(await context.newPage());
  await other.open(page.url());
  await table.play("3c3d");
  await table.record();
  await other.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(other.moves).toHaveCount(2);
  await other.play("2g2f");
  await other.record();
  expect(await table.library()).toHaveLength(1);
});

test(
  "ten games on three boards in two tabs are each found, resumed and reviewed after the browser has closed",
  {
    tag: "@server",
  },
  async ({ playwright, launchOptions, baseURL }, testInfo) => {
    const options = { ...launchOptions, baseURL, reducedMotion: "reduce" };
    const launch = () => playwright.chromium.launchPersistentContext(testInfo.outputPath("browser"), options);
    const firstMoves = {
      animal: "2c2b 1d1c 2d1c",
      minishogi: "5d5c 1e1d 2e3d",
      shogi: "7g7f 2g2f 5g5f 1g1f",
    };
    const games = Object.entries(firstMoves).flatMap(([variant, moves]) =>
      moves.split(" ").map((usi) => ({ variant, usi })),
    );

    let browser = await launch();
    const tabs = [new Table(await browser.newPage()), new Table(await browser.newPage())];
    for (const [index, game] of games.entries()) {
      const table = tabs[index % 2];
      await table.open(game.variant);
      await table.newGame(["Computer"]);
      await table.play(game.usi);
      Object.assign(game, { address: table.page.url(), moves: await table.moves.allTextContents() });
      await table.record();
    }
    await browser.close();

    browser = await launch();
    const table = new Table(await browser.newPage());
    for (const { variant, address, moves } of games) {
      const id = new URL(address).searchParams.get("game");
      await table.page.goto("games");
      await expect(table.page.getByRole("link", { name: /^Resume/ })).toHaveCount(10);
      await table.page.locator(`a[href$="/${variant}?game=${id}"]:not([href*="analysis"])`).last().click();
      await expect(table.moves).toHaveText(moves);
      await expect(table.headline).toHaveText(/Your move/);
      await table.page.goBack();
      await table.page.locator(`a[href*="analysis"][href*="${id}"]`).last().click();
      await expect(table.page.locator(".tree .western")).toHaveText(moves);
    }
    await browser.close();
  },
);

test("a game is not stored until the person does something in it", async ({ page, table }) => {
  await table.open("minishogi");
  await table.newGame(["White"]);
  await expect(table.moves).toHaveCount(1);
  await page.reload();
  await expect(table.moves).toHaveCount(1);
  // The computer's first move is random, and may take the pawn.
  await table.play((await table.moves.innerText()).includes("x1b") ? "2a1b" : "1b1c");
  await expect.poll(() => table.library()).toHaveLength(1);
});

test("an imported game that is opened for play outlasts a reload, and is copied only by a move", async ({
  page,
  table,
}) => {
  const mate = "7g7f 6a7b 8h3c+ 4a4b 3c4b 5a6a G*5b";
  for (const [record, count] of [
    [`position startpos moves ${mate} resign`, 7],
    ["position startpos moves 5g5f 5c5d", 2],
  ]) {
    await page.goto(`analysis#${new URLSearchParams({ review: record })}`);
    await page.waitForURL(/\?game=/);
    await table.open(page.url().replace("/analysis", "/shogi").split("#")[0]);
    await page.reload();
    await expect(table.moves).toHaveCount(count);
  }
  await table.play("2g2f");
  await table.record();
  expect((await table.library()).map(({ card }) => card.source).sort()).toEqual([
    "computer",
    "import",
    "import",
  ]);
});

test("visits to a game while the storage is full leave one version of it", async ({ page, table }) => {
  await table.resume("shogi", { moves: "7g7f" });
  await page.addInitScript(() => {
    if (sessionStorage.hasRoom) return;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  for (const usi of ["3c3d", "2g2f"]) {
    await page.reload();
    await table.settled();
    await table.play(usi);
    await expect(page.locator(".storage-alert")).toBeVisible();
  }
  await page.evaluate("sessionStorage.hasRoom = true");
  await page.reload();
  await expect(table.moves).toHaveCount(3);
  expect(await table.library()).toHaveLength(1);
});
