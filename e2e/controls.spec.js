/** The controls around the board. */

import { expect, test } from "./table.js";

const ENTERED = "+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4";

test("level, side and handicap are chosen, and the giver moves first", async ({ page, table }) => {
  await table.open("shogi");
  await table.newGame(["3 Hoppy Frog", "Black"], { Handicap: "2-piece · 二枚落ち" });
  await expect(table.moves).toHaveCount(1);
  await expect(page.locator('.squares [data-kind="rook"]')).toHaveCount(1);
  await expect(page.locator('[data-seat="top"]')).toContainText("Level 3Hoppy Frog");
  await expect(table.button("Undo")).toBeDisabled();

  await table.newGame(["White"], { Handicap: "None: an even game" });
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "1i");
  await expect(page.locator('.move-list [data-side="black"]')).toHaveCount(1);
});

test("undo takes back the computer's answer too, and flip turns the board", async ({ page, table }) => {
  await table.open("shogi");
  await table.play("7g7f");
  await expect(table.moves).toHaveCount(2);
  await table.button("Undo").click();
  await expect(table.moves).toHaveCount(0);
  await table.button("Flip").click();
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "1i");
  await expect(table.square("7g").locator(".piece")).toHaveAttribute("data-facing", "down");
});

test("undo while the computer thinks discards its move", { tag: "@server" }, async ({ page, table }) => {
  await table.open("shogi");
  await page.route("**/coach/turn?*", () => {});
  await table.square("7g").click();
  await table.square("7f").click();
  await expect(table.headline).toHaveText("The computer is thinking…");
  const abandoned = page.waitForEvent("requestfailed");
  await table.button("Undo").click();
  await abandoned;
  await expect(table.headline).toHaveText("Your move");
  await expect(table.moves).toHaveCount(0);
});

test("resigning asks first, and can be undone", async ({ page, table }) => {
  await table.resume("minishogi", { moves: "5d5c 1b1c", computer: "white" });
  await table.button("Resign").click();
  await table.button("Keep playing").click();
  await expect(table.headline).toHaveText("Your move");
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(table.headline).toHaveText("The computer wins");
  await expect(table.detail).toHaveText("Black resigned.");
  await table.button("Undo").click();
  await expect(table.headline).toHaveText("Your move");
  await expect(table.moves).toHaveCount(2);
});

test("the moves can be stepped through, in either notation", async ({ page, table }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d 8h2b+ 3a2b" });
  await page.getByRole("radio", { name: "Japanese" }).check();
  await expect(page.getByText("△同　銀")).toBeVisible();
  await table.button("Starting position").click();
  await expect(table.square("7g")).toHaveAccessibleName("7g, Black pawn");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(table.headline).toHaveText("Move 3 of 4");
  await expect(table.square("2b")).toHaveAccessibleName("2b, Black horse");
  await page.locator('[data-ply="2"]').click();
  await expect(table.headline).toHaveText("Move 2 of 4");
  await table.square("2g").click();
  await expect(table.notice).toContainText("earlier position");
  await table.button("Back to the game").click();
  await expect(table.headline).toHaveText("Black to move");
});

test("a declaration is offered only when it would succeed", async ({ page, table }) => {
  await table.resume("shogi", { start: `${ENTERED} b 9Prb2g2s4n4l5p 1`, moves: "" });
  await expect(page.getByText("27 of 28 points. Still needed to declare: 1 more point.")).toBeVisible();
  await expect(table.button("Declare")).toBeHidden();
  await table.play("5a4a P*3a 4a3a 5i5h");
  await table.button("Declare").click();
  await expect(table.detail).toHaveText("Black declared an impasse with enough points to win.");
});

test("a declaration that only draws asks first", async ({ page, table }) => {
  await table.resume("shogi", { start: `${ENTERED} b 10P 1`, rule: "24" });
  await table.button("Declare").click();
  await page
    .getByRole("dialog", { name: "Declare for a draw?" })
    .getByText("Declare", { exact: true })
    .click();
  await expect(table.headline).toHaveText("A draw");
});

test("the computer declares", async ({ table }) => {
  await table.resume("shogi", { start: `${ENTERED} b 10P 1`, computer: "black" });
  await expect(table.headline).toHaveText("The computer wins");
});

test("with both kings entered, an impasse can be agreed", async ({ table }) => {
  await table.resume("shogi", { start: `${ENTERED} b 9Prb2g2s4n4l5p 1` });
  await table.button("Agree an impasse").click();
  await table.button("Agree").click();
  await expect(table.headline).toHaveText("A draw");
  await expect(table.detail).toContainText("Black has 27 points and White 27");
});
