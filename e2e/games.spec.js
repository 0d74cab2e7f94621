/** Whole games, from the home page to the ending in words. */

import { expect, PHONE, test } from "./table.js";

for (const [variant, title, how, ending] of [
  ["animal", "Animal Shogi", "drag", /caught the lion|reached the far row|came up 3 times/],
  ["minishogi", "Minishogi", "click", /Checkmate|no legal move|came up 4 times/],
  ["shogi", "Shogi", "click", /Checkmate|no legal move|declared/],
]) {
  test(`a whole game of ${title} against the computer`, {
    tag: variant === "minishogi" ? "@journey" : [],
  }, async ({ page, table }) => {
    await page.goto("./");
    await page.locator(`.ladder [data-variant="${variant}"] .rung`).click();
    await expect(page).toHaveTitle(`${title} · Komadai`);
    table.variant = variant;
    await table.settled();
    // Far stronger than the computer's first level, so that the game is short.
    await table.playToTheEnd(12, how);
    await expect(table.detail).toHaveText(ending);
    await page.locator(".status").getByRole("button").click();
    await expect(table.headline).toHaveText("Your move");
    await expect(table.moves).toHaveCount(0);
  });
}

test("two friends play shogi to checkmate, with a promotion and a drop", async ({ table }) => {
  await table.open("shogi");
  await table.newGame(["Friend on this screen"]);
  await table.play("7g7f 6a7b 8h3c+");
  await expect(table.square("3c")).toHaveAccessibleName("3c, Black horse");
  await expect(table.square("5a")).toHaveAccessibleName("5a, White king, in check");
  await table.play("4a4b 3c4b 5a6a G*5b", "drag");
  await expect(table.moves).toHaveText(["P-7f", "G-7b", "Bx3c+", "G-4b", "+Bx4b", "K-6a", "G*5b"]);
  await expect(table.headline).toHaveText("Black wins!");
  await expect(table.detail).toHaveText("Checkmate: White's king cannot escape.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two children play Animal Shogi by tapping, with a hen, a drop and a try", async ({ table }) => {
    await table.open("animal");
    await table.newGame(["Friend on this screen"]);
    await table.play("2c2b 2a3b 2b2a+", "tap");
    await expect(table.square("2a")).toHaveAccessibleName("2a, Red hen");
    await table.play("3a2a C*2b 3b3c 2d1c 3c3d", "tap");
    await expect(table.headline).toHaveText("Blue wins!");
    await expect(table.detail).toHaveText("Blue's lion reached the far row safely.");
  });
});
