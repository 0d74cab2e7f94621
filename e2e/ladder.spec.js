/** Help while playing, what is suggested after a run, and play face to face. */

import { expect, test } from "./table.js";

test("attacked pieces and the threat are shown once they are switched on", async ({ page, table }) => {
  await table.resume("shogi", { start: "4k4/9/9/9/1S2r2P1/7G1/9/9/3K5 b - 1", computer: "white" });
  await expect(table.square("8e")).toHaveAccessibleName("8e, Black silver");
  await table.button("Attacked pieces").click();
  await expect(table.square("8e")).toHaveAccessibleName("8e, Black silver, in danger");
  await expect(table.square("2e")).toHaveAccessibleName("2e, Black pawn, attacked");
  await table.button("Threats").click();
  await expect(page.locator(".arrow.threat")).toHaveAttribute("data-move", "5e8e");
  await expect(table.detail).toHaveText("White threatens to take the silver on 8e.");
});

test("a move that loses the lion is warned of, unless that is switched off", async ({ page, table }) => {
  await table.store("settings", '{"version":1}');
  await table.resume("animal", { moves: "1d1c 3a3b" });
  await table.play("2d3c");
  await expect(page.locator('.lion-warning .hunter [data-kind="giraffe"]')).toBeVisible();
  await table.button("Think again").click();
  await expect(table.moves).toHaveCount(2);
  await table.play("2d3c");
  await table.button("Move anyway").click();
  await expect(table.moves).toHaveCount(3);
  await table.button("Undo").click();
  await table.button("Lion warning").click();
  await table.play("2d3c");
  await expect(table.moves).toHaveCount(3);
});

test("a third win in a row suggests the next level, and undoing counts no win twice", async ({
  page,
  table,
}) => {
  await table.store("ladder.animal", '{"version":1,"beaten":2,"terms":"2 even","run":1}');
  const win = async () => {
    await table.play("2b2a+");
    await expect(table.headline).toHaveText("You win!");
  };
  const game = { moves: "2c2b 3a3b", computer: "white", level: 2 };
  await table.resume("animal", game);
  await win();
  await table.button("Undo").click();
  await table.settled();
  await win();
  await expect(table.button("Play again")).toBeVisible();
  await table.resume("animal", game);
  await win();
  await expect(table.detail).toHaveText("3 wins in a row! Nibbles the Hamster is next.");
  await table.button("🐹 Level 3").click();
  await expect(page.locator('[data-seat="top"]')).toContainText("Level 3");
  await expect(table.moves).toHaveCount(0);
});

test("a third loss in a row suggests a handicap", async ({ page, table }) => {
  await table.store("ladder.shogi", '{"version":1,"beaten":0,"terms":"4 even","run":-2}');
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white" });
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await table.button("2-piece").click();
  await expect(page.locator(".handicap")).toContainText("2-piece");
  await expect(table.moves).toHaveCount(1);
});

test("at a larger handicap, a run of losses suggests more of it", async ({ page, table }) => {
  const start = "2sgkgsn1/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";
  await table.store("ladder.shogi", JSON.stringify({ version: 1, beaten: 0, terms: `4 ${start}`, run: -2 }));
  await table.resume("shogi", { start, moves: "5a4b", computer: "white" });
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(table.button("6-piece")).toBeVisible();
});

test("a first win offers the next level and the next lessons", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b 3a3b", computer: "white", level: 1 });
  await table.play("2b2a+");
  await expect(table.button("🐞 Level 2")).toBeVisible();
  await expect(page.getByRole("link", { name: "Next lessons" })).toBeVisible();
});

test("face to face, each player is told at their own seat", async ({ page, table }) => {
  await table.open("animal");
  await table.newGame(["Face to face"]);
  await table.play("2c2b");
  const far = page.locator('[data-seat="top"] .nameplate');
  await expect(far).toContainText("Your move");
  await expect(far).toHaveCSS("rotate", "180deg");
});

test("a game in Japanese explains a refused move in Japanese", { tag: "@journey" }, async ({
  page,
  table,
}) => {
  await table.resume("shogi", { start: "4k4/9/9/9/9/9/2P6/9/4K4 b P 1" });
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page).toHaveURL(/\/ja\/shogi\/?\?game=/);
  await table.settled();
  await table.play("P*7d");
  await expect(table.notice).toContainText("二歩");
});

test("a result that is taken back leaves the banner and the ladder", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b 3a3b", computer: "white", level: 1 });
  await table.play("2b2a+");
  await expect(table.detail).toContainText("A new best!");
  await page.reload();
  await table.button("Undo").click();
  await expect(table.headline).toHaveText("Your move");
  expect(await table.stored("ladder.animal")).toMatchObject({ beaten: 0, run: 0 });
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(table.detail).toHaveText("Red resigned.");
  expect(await table.stored("ladder.animal")).toMatchObject({ beaten: 0, run: -1 });
  await table.button("Undo").click();
  await table.play("2b2a+");
  await expect(table.detail).toContainText("A new best!");
  expect(await table.stored("ladder.animal")).toMatchObject({ beaten: 1, run: 1 });
});

test("in Japanese the sides of a handicap game are 下手 and 上手, and of the next even game 先手 and 後手", async ({
  page,
  table,
}) => {
  await table.open("ja/shogi");
  for (const [index, side] of [
    [1, "下手"],
    [0, "先手"],
  ]) {
    await table.button("新規対局").click();
    await page.locator('[name="handicap"]').selectOption({ index });
    await page.getByRole("radio", { name: side }).check();
    await table.button("対局開始").click();
    await expect(page.locator('[data-seat="bottom"] .nameplate')).toContainText(side);
    if (index) await expect(table.detail).toContainText("上手の");
  }
});
