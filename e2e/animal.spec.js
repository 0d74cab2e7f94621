/** What the solution of Animal Shogi adds: hints, the explorer, turning points and the perfect level. */

import { expect, PHONE, serverSolved, test } from "./table.js";

test.beforeEach(serverSolved);

const values = (page) => page.locator(".valued-moves .value");

test("a hint points at the best move, and goes when a move is made", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b 3a3b" });
  await table.button("Hint").click();
  await expect(table.notice).toHaveText("Take the lion with the chick. That wins!");
  await expect(page.locator(".arrow")).toHaveAttribute("data-move", "2b2a+");
  await table.play("1d1c");
  await expect(page.locator(".arrow")).toBeHidden();
  await expect(table.notice).toHaveText("", { timeout: 1000 });
});

test("the explorer values every move, and leaves the game as it was", { tag: "@journey" }, async ({
  page,
  table,
}) => {
  await table.resume("animal", { computer: "white" });
  await table.button("Explore").click();
  await expect(values(page)).toHaveText(["loss in 78", "loss in 78", "loss in 78", "loss in 76"]);
  await table.square("2c").click();
  await expect(table.square("2b")).toHaveAttribute("data-label", "loss in 76");
  await table.square("2b").click();
  await expect(page.locator(".verdict")).toContainText("Blue wins in 75");
  await page.locator('.valued-moves [data-move="3a3b"]').click();
  await expect(values(page).first()).toHaveText("win in 1");
  await page.reload();
  await expect(values(page).first()).toHaveText("win in 1");
  await expect(table.moves).toHaveText(["Cx2b", "G-3b"]);
  await table.button("Back to the game").click();
  await expect(table.headline).toHaveText("Your move");
  await expect(table.moves).toHaveCount(0);
});

test("the main line can be stepped through to its end, or left", async ({ page, table }) => {
  await table.open("animal");
  await table.button("Explore").click();
  await table.button("Main line").click();
  await expect(table.moves).toHaveCount(78);
  for (let ply = 1; ply < 78; ply++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".verdict")).toContainText(`Blue wins in ${78 - ply},`);
  }
  await page.keyboard.press("ArrowRight");
  await expect(table.detail).toHaveText(/Blue caught the lion|Blue's lion reached/);
  await table.button("Starting position").click();
  await expect(values(page).last()).toHaveText("loss in 76");
  await table.play("2c2b");
  await expect(table.moves).toHaveText(["Cx2b"]);
});

test("any position can be explored, and one with pieces missing played", async ({ page, table }) => {
  await table.open("animal");
  await table.button("Explore").click();
  const show = async (sfen) => {
    await page.getByRole("textbox", { name: "Position" }).fill(sfen);
    await table.button("Show").click();
  };
  await show("<b>gle/1c1");
  await expect(page.locator("#sfen-help")).toContainText("Invalid position");
  await show("g1e/1l1/+C2/1L1 b EGc 1");
  await expect(values(page).first()).toHaveText("win in 1");
  await show("1l1/3/3/GL1 w - 1");
  await expect(page.locator(".verdict")).toContainText("not in the table");
  await table.button("Play from here").click();
  await expect(table.headline).toHaveText("Your move");
  await table.play("2a1a");
  await expect(table.moves).toHaveCount(2);
});

test("the keyboard stays in the explorer's list, and Escape leaves it", async ({ page, table }) => {
  await table.open("animal");
  await table.button("Explore").click();
  await expect(values(page)).toHaveCount(4);
  await table.button("On a move").focus();
  await page.keyboard.press("Tab");
  for (const plies of [77, 76]) {
    await page.keyboard.press("Enter");
    await expect(page.locator(".verdict")).toContainText(`wins in ${plies}`);
    await expect(page.locator(".valued-moves button").first()).toBeFocused();
  }
  await page.keyboard.press("Escape");
  await expect(table.headline).toHaveText("Your move");
});

test("resigning a won game is a turning point", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b", computer: "black" });
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(page.locator(".moment")).toContainText(/You resigned too soon.*Better was Ex2b.*win in 75/);
  await table.button("Try again from here").click();
  await expect(table.headline).toHaveText("Your move");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the main line is stepped through with the board and the values in view", async ({ page, table }) => {
    await table.open("animal");
    await table.button("Explore").tap();
    await table.button("Main line").tap();
    await expect(table.moves).toHaveCount(78);
    await table.button("On a move").tap();
    await expect(page.locator(".verdict")).toContainText("wins in 77");
    for (const part of [page.locator(".squares"), table.button("On a move"), values(page).first()])
      await expect(part).toBeInViewport({ ratio: 1 });
  });

  test("after a game, each turning point shows the better move and can be tried again", async ({
    page,
    table,
  }) => {
    await table.resume("animal", { moves: "2c2b 3a3b 1d1c 2a2b 1c1b 2b2c 1b1a 2c2d", computer: "white" });
    const moments = page.locator(".moment");
    await expect(moments.first()).toBeInViewport();
    await expect(moments.nth(1)).toContainText(/3\. You played G-1c.*Better was Cx2a\+.*win in 1/);
    await moments.nth(1).tap();
    await expect(page.locator(".arrow")).toHaveAttribute("data-move", "2b2a+");
    await table.button("Try again from here").nth(1).tap();
    await expect(table.moves).toHaveCount(2);
    await table.play("2b2a+", "tap");
    await expect(table.headline).toHaveText("You win!");
  });
});

test("the perfect level wins as second player, with no turning point", async ({ page, table }) => {
  await table.open("animal");
  await table.newGame(["Perfect"]);
  await table.playToTheEnd(5, "click");
  await expect(table.headline).toHaveText("The computer wins");
  await expect(page.getByText("No move changed the result.")).toBeVisible();
});

test("while the game is being solved, the explorer shows progress and then fills in", {
  tag: "@server",
}, async ({ page, table }) => {
  await page.route("**/coach/readiness?*", (route) => route.fulfill({ json: { ready: false, percent: 40 } }));
  await table.open("animal");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await table.button("Explore").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "40");
  await page.unroute("**/coach/readiness?*");
  await expect(values(page)).toHaveCount(4);
  await expect(page.getByRole("progressbar")).toBeHidden();
});
