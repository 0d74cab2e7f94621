/** A game survives reloads, other tabs, a lost connection and bad storage. */

import { expect, test } from "./table.js";

test("a reload resumes the game and keeps the settings", async ({ page, table }) => {
  await table.open("shogi");
  await table.play("7g7f");
  await page.getByRole("radio", { name: "Kanji pieces" }).check();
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
  ["has an unknown level", stored({ computer: "black", level: 99 })],
]) {
  test(`a stored game that ${fault} is set aside, not lost`, async ({ page, table }) => {
    await table.store("game.animal", text);
    await table.noticeDuring("so this is a new one", table.open("animal"));
    await table.play("2c2b");
    await expect(table.moves.first()).toHaveText("Cx2b");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("with storage blocked the game is still playable, and says so", async ({ table }) => {
  await table.blockStorage();
  const playing = table.open("shogi").then(() => table.play("7g7f"));
  await table.noticeDuring("will not store the game", playing);
  await expect(table.moves).toHaveCount(2);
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

test("a second tab follows the game", async ({ context, table }) => {
  await table.resume("shogi");
  const other = await context.newPage();
  await other.goto("shogi");
  await table.play("7g7f 3c3d");
  await expect(other.locator(".move-list .western")).toHaveText(["P-7f", "P-3d"]);
});
