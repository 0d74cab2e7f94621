/** Today's training, progress, the openings, and the puzzles that are no mates. */

import { test } from "./shelf.js";
import { askServer, expect, PHONE, Table } from "./table.js";

const DAY = 86_400_000;
const sitting = (page) => page.locator(".sitting li");

async function open(table, address) {
  await table.page.goto(address);
  await table.settled();
}

/** Loses a game against the computer by leaving the bishop to be taken, and resigning. */
async function loseTheBishop(table) {
  await table.resume("shogi", { moves: "7g7f 3c3d 7i6h 2b8h+", computer: "white" });
  await table.button("Resign").click();
  await table.page.locator('.confirm [value="yes"]').click();
  await expect.poll(async () => (await table.library())[0]?.card.result).toBe("white");
}

/** Solves the puzzle on the board by the server's moves. */
async function solve(table, id) {
  for (const moves = []; ; ) {
    const { usi } = (await askServer("puzzle-hint", { id, moves })).move;
    await table.play(usi);
    const { reply } = await askServer("puzzle-move", { id, moves: [...moves, usi] });
    if (!reply) return expect(table.headline).toHaveText("Solved!");
    moves.push(usi, reply.usi);
  }
}

async function skipTo(table, place) {
  const current = () => sitting(table.page).evaluateAll((all) => all.findIndex((it) => it.ariaCurrent));
  for (let at = await current(); at !== place && at >= 0; at = await current()) {
    await table.button("Skip").press("Enter");
    await expect.poll(current).not.toBe(at);
    await table.settled();
  }
}

test("a lost game is reviewed, its fault is practised, and that comes again when it is due", {
  tag: "@journey",
}, async ({ page, table }) => {
  await loseTheBishop(table);
  await open(table, "train");
  await expect(page.locator('.sitting [data-kind="fault"]')).toHaveCount(1);
  await expect(page.locator(".in-games .now")).toHaveText(/^\d+ ± \d+$/);
  await page.getByText("Piece left hanging").click();
  await expect(page.locator('[data-insight="faults"] li a')).toHaveAttribute("href", /analysis.*game=/);

  await skipTo(table, 1);
  await expect(table.detail).toContainText("where you played S-6h");
  await table.play("7i7h");
  await expect(table.detail).toContainText("The bishop on 8h is left hanging");
  await page.reload();
  await table.button("Try again").click();
  await table.settled();
  await table.play("6g6f");
  await expect(table.headline).toHaveText("Solved!");
  await expect.poll(async () => Object.keys((await table.stored("training.shogi")).memories)).toHaveLength(1);

  await page.clock.setFixedTime(Date.now() + DAY);
  await open(table, "train");
  await expect(sitting(page).nth(1)).toHaveText("🔍");
  // It was left solved, and begins afresh.
  await skipTo(table, 1);
  await expect(table.headline).toHaveText("Find a better move");
});

test("a first day is finished, stays so, and is in the profile's backup", async ({ page, table, shelf }) => {
  await open(table, "train");
  const [{ puzzle }] = (await table.stored("training.shogi")).sitting.exercises;
  await solve(table, puzzle);
  await expect(sitting(page).first()).toHaveText("⭐");
  const { rating, deviation } = await table.stored("puzzles.shogi");
  expect([rating > 400, deviation < 350]).toEqual([true, true]);
  await table.button("Next").dblclick();
  await expect(sitting(page).nth(1)).toHaveAttribute("aria-current", "step");
  await table.settled();
  await skipTo(table, 99);
  await page.reload();
  await expect(table.headline).toHaveText("Done for today!");

  const backup = await (await shelf.open()).exportProfile();
  await page.evaluate(() => localStorage.removeItem("komadai.training.shogi"));
  await shelf.importBackup(backup, /./);
  await expect.poll(async () => (await table.stored("training.shogi"))?.days).toHaveLength(1);
  await open(table, "train");
  await table.button("Some more").click();
  await expect(sitting(page).first()).toHaveAttribute("aria-current", "step");
});

test("a day that is all skipped is not celebrated", async ({ page, table }) => {
  await open(table, "train");
  await skipTo(table, 99);
  await expect(table.headline).toHaveText("All skipped");
  await expect(page.locator(".cheer")).toBeEmpty();
});

test("a second window follows the first, into a new sitting too", async ({ page, table, context }) => {
  await open(table, "train");
  await skipTo(table, 2);
  const other = new Table(await context.newPage());
  await open(other, "train");
  await skipTo(other, 99);
  await other.button("Some more").click();
  await expect(sitting(page).first()).toHaveAttribute("aria-current", "step");
  await table.settled();
  await table.button("Skip").click();
  await expect(sitting(other.page).nth(1)).toHaveAttribute("aria-current", "step");
});

test.describe("where the clocks change", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a day is the calendar's, though it has 25 hours", async ({ page, table }) => {
    const days = [];
    for (const time of ["2027-10-31T00:10+01:00", "2027-10-31T23:50+00:00", "2027-11-01T00:10+00:00"]) {
      await page.clock.setFixedTime(time);
      await open(table, "train");
      days.push((await table.stored("training.shogi")).sitting.day);
    }
    expect(days).toEqual([days[0], days[0], days[0] + 1]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a child's map shows what is done and what is next, and a finished day adds a sticker", async ({
    page,
    table,
  }) => {
    await table.store("lessons", '{"version":1,"done":["animal/chick"]}');
    await open(table, "train/animal");
    await expect(page.locator(".stickers .done")).toHaveAttribute("data-lesson", "animal/chick");
    await expect(page.locator(".stickers [aria-current]")).toHaveAttribute("data-lesson", "animal/giraffe");
    await skipTo(table, 99);
    await expect(page.locator(".prizes")).toHaveText("❔");
    await table.button("Some more").click();
    await expect(sitting(page).first()).toHaveAttribute("aria-current", "step");
    await table.settled();
    await table.button("Hint").click();
    await expect(sitting(page).first()).toHaveText("🔁");
    await expect.poll(async () => (await table.stored("training.animal")).sitting.results).toEqual([false]);
    await skipTo(table, 99);
    await expect(page.locator(".prizes")).toHaveText("🌻❔");
  });
});

test("a line is watched with its notes, and then drilled", { tag: "@journey" }, async ({ page, table }) => {
  await open(table, "openings");
  await page.locator("#fourth-file-rook summary").click();
  await page.locator("#fourth-file-rook .watch").first().click();
  await table.settled();
  for (const usi of ["7g7f", "8c8d", "2h6h"]) await table.play(usi);
  await expect(table.detail).toHaveText("The rook goes to the fourth file from your left.");
  await table.play("9c9d");
  await expect(table.detail).toContainText("off the line");

  await page.locator("#fourth-file-rook").getByRole("link", { name: "Drill" }).first().click();
  await expect(table.headline).toContainText("Fourth File Rook");
  await table.settled();
  await table.play("2g2f");
  await expect(table.notice).toContainText("a sound move too");
  await table.play("7g7f");
  await expect(table.moves).toHaveText(["P-7f", "P-8d"]);
  await table.button("Hint").click();
  await expect
    .poll(async () => Object.keys((await table.stored("training.shogi"))?.memories ?? {}))
    .toHaveLength(1);
  await open(table, "openings#fourth-file-rook");
  await expect(page.locator(".learnt:visible")).toHaveCount(1);
});

test("the explorer shows the library's moves and results, however a position is reached", async ({
  page,
  table,
}) => {
  await loseTheBishop(table);
  await open(table, "openings");
  const rows = page.locator(".own-games tbody tr");
  await expect(rows.locator("td")).toHaveText(["1", "0", "0", "1"]);
  await table.play("7i6h");
  await expect(page.locator(".own-games .none")).toBeVisible();
  for (const usi of ["3c3d", "7g7f"]) await table.play(usi);
  await rows.getByRole("button", { name: "Bx8h+" }).click();
  await expect(table.moves).toHaveCount(4);
});

test("the computer plays the opening that it is asked for", async ({ page, table }) => {
  await open(table, "shogi?opening=central-rook");
  for (const usi of ["1g1f", "9g9f", "5i6h", "6h7h", "4i5h", "3i4h"]) await table.play(usi);
  await expect(page.locator(".strategy")).toContainText("Central Rook");
  await table.button("New game").click();
  await expect(page.getByLabel("The computer’s opening")).toHaveValue("central-rook");
});

test("a tactic is chosen by theme, and the daily puzzle is the same on a second visit", async ({
  page,
  table,
}) => {
  const shown = () => new URL(page.url()).searchParams.get("id");
  await open(table, "puzzles?theme=fork&plies=3");
  await expect(table.headline).toHaveText("Find the best move");
  await solve(table, shown());
  const dailies = [];
  for (const address of ["puzzles?theme=hisshi", "ja/puzzles"]) {
    await open(table, address);
    const before = shown();
    await page.locator('[data-action="daily"]').click();
    await expect.poll(shown).not.toBe(before);
    dailies.push(shown());
    await page.evaluate(() => localStorage.clear());
  }
  expect(dailies[0]).toBe(dailies[1]);
});

test("a timed run goes on by itself, ends at three misses, and leaves the rating alone", async ({
  page,
  table,
}) => {
  await open(table, "puzzles");
  const shown = () => new URL(page.url()).searchParams.get("id");
  const andAnother = async (action) => {
    const before = shown();
    await action();
    await expect.poll(shown).not.toBe(before);
    await table.settled();
  };
  await andAnother(() => table.button("Timed run").click());
  await andAnother(async () =>
    table.play((await askServer("puzzle-hint", { id: shown(), moves: [] })).move.usi),
  );
  await expect(table.detail).toContainText("✓ 1");
  for (const _ of [1, 2]) await andAnother(() => table.button("Skip").press("Enter"));
  await table.button("Skip").press("Enter");
  await expect(table.detail).toHaveText("You solved 1. Your best is 1.");
  expect(await table.stored("puzzles.shogi")).toBeNull();
});

test("the table of a handicap's opening calls the sides 下手 and 上手", async ({ page, table }) => {
  await table.open("ja/openings");
  await page.locator("#repertoire details").last().locator("summary").click();
  await page.locator("#repertoire [data-line]").last().locator(".watch").click();
  await expect(page.locator(".own-games [data-winner]")).toHaveText(["下手勝ち", "上手勝ち"]);
});
