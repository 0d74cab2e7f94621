/** The analysis board: records, the tree, the engine and the editor. */

import { readFileSync } from "node:fs";
import { test } from "./desk.js";
import { komadai, serve } from "./program.js";
import { expect, PHONE, Table } from "./table.js";

const MARKUP = '<img src=x onerror="document.title=1">';
const STUDY = `先手：${MARKUP}
手合割：平手
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:05/00:00:05)
*${MARKUP}
   2 ３四歩(33)   ( 1:10/00:01:10)+
   3 ２六歩(27)   ( 0:01/00:00:06)

変化：2手
   2 ８四歩(83)   ( 0:09/00:00:09)
*Static
`;

test("a record's variations, comments and times survive editing, a reload and export", {
  tag: "@journey",
}, async ({ page, table, desk }) => {
  await desk.open(STUDY);
  await expect(desk.moves).toHaveText(["P-7f", "P-3d", "P-8d", "P-2f"]);
  await desk.press("ArrowRight");
  await expect(desk.comment).toHaveValue(MARKUP);
  await expect(page.locator(".headers textarea").first()).toHaveValue(MARKUP);
  await expect(page.locator("main img")).toHaveCount(0);
  await desk.press("ArrowRight", "ArrowDown");
  await expect(desk.shown).toHaveText("P-8d");
  await table.play("7i6h");
  await desk.comment.fill("Yagura\n矢倉");
  await table.button("Promote line").click();
  await page.reload();
  await expect(desk.moves).toHaveText(["P-7f", "P-8d", "P-3d", "P-2f", "S-6h"]);
  await expect(desk.comment).toHaveValue("Yagura\n矢倉");

  const file = await desk.saved("kif");
  expect(komadai("convert", file, "--to", "usi")).toContain("moves 7g7f 8c8d 7i6h\n");
  expect(komadai("convert", file, "--to", "kifu")).toMatch(
    /0:09.*\n\*Static\n.*\n\*Yagura\n\*矢倉\n.*変化：2手\n.*1:10/s,
  );

  await desk.tree.getByText("P-3d").click();
  await table.button("Delete from here").click();
  await expect(desk.moves).toHaveText(["P-7f", "P-8d", "S-6h"]);
  await page.reload();
  await table.button("Restore").click();
  await expect(desk.moves).toHaveCount(5);

  await table.button("New").click();
  await desk.receive("drop", [...readFileSync(file)]);
  await expect(desk.moves).toHaveCount(5);
});

test("a bad record shows its line and replaces nothing, and several games offer a choice", async ({
  page,
  table,
  desk,
}) => {
  await desk.open(STUDY);
  const dialog = page.getByRole("dialog");
  await desk.receive("paste", STUDY.replace("３四歩", "３五歩"));
  await expect(dialog.getByRole("alert")).toContainText("line 6");
  await expect(desk.moves).toHaveCount(4);

  const buffer = Buffer.from("position startpos moves 7g7f\nposition startpos moves 5g5f 5c5d\n");
  await dialog.getByLabel("Choose a file").setInputFiles({ name: "two.usi", mimeType: "text/plain", buffer });
  await dialog.getByRole("listbox").selectOption({ index: 1 });
  await dialog.getByRole("button", { name: "Open" }).click();
  await expect(desk.moves).toHaveText(["P-5f", "P-5d"]);

  await desk.receive("paste", "position sfen rbsgk/4p/5/P4/KGSBR b - 1 moves 5d5c");
  await expect(page).toHaveURL(/analysis\/minishogi\/?\?game=\w+$/);
  await table.settled();
  await expect(desk.moves).toHaveText(["P-5c"]);
});

test("damaged work of an earlier release is set aside", async ({ page, table }) => {
  await table.store("analysis.shogi", '{"version":1,"current":{"notebook":7}}');
  await table.noticeDuring("could not be read", page.goto("analysis"));
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain("analysis.shogi.unreadable");
});

test("each record that is opened stays, once, and Back returns to it", async ({ page, table, desk }) => {
  await desk.open(STUDY);
  await desk.comment.fill("Mine");
  for (const [moves, last] of [
    ["5g5f", "P-5f"],
    ["1g1f", "P-1f"],
  ]) {
    await desk.receive("paste", `position startpos moves ${moves}`);
    await expect(desk.moves).toHaveText([last]);
  }
  await page.goBack();
  await expect(desk.moves).toHaveText(["P-5f"]);
  await desk.receive("paste", STUDY);
  await expect(desk.comment).toHaveValue("Mine");
  expect(await table.library()).toHaveLength(3);
});

test("a link or an idle second tab leaves the first tab's work alone", async ({
  page,
  context,
  table,
  desk,
}) => {
  await desk.open(STUDY);
  const [idle, linked] = [await context.newPage(), await context.newPage()];
  await idle.goto(page.url());
  await idle.getByRole("button", { name: "Next move" }).click();
  await linked.goto("analysis#sfen=4k4/9/4P4/9/9/9/9/9/4K4_b_G_1");
  await linked.locator('[data-hand$="-G"]').first().waitFor();
  await expect(linked.locator(".tree .western")).toHaveCount(0);
  await table.button("Latest move").click();
  await desk.comment.fill("Written last");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  await idle.reload();
  await idle.locator(".tree").getByText("P-2f").click();
  await expect(idle.locator(".comment textarea")).toHaveValue("Written last");
  expect(await new Table(idle).library()).toHaveLength(1);
});

test("headers are edited, kept and exported", async ({ page, desk }) => {
  await desk.open(STUDY);
  await page.getByText("Game details").click();
  await page.getByRole("textbox", { name: "Black" }).fill("Aoba");
  await page.getByLabel("Event").fill("道場 <b>");
  await page.reload();
  await expect(page.locator('[data-seat="bottom"]')).toContainText("Aoba");
  expect(komadai("convert", await desk.saved("csa"), "--to", "kifu")).toMatch(/棋戦：道場 <b>/);

  // Its file is still known, and brings any header that it has gained.
  await desk.receive("paste", `場所：Tendō\n${STUDY}`);
  await expect(page.getByLabel("Place")).toHaveValue("Tendō");
  await expect(page.getByLabel("Event")).toHaveValue("道場 <b>");
});

test("exploring a game in progress leaves it where it stands", async ({ page, table, desk }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white" });
  const address = page.url();
  await table.open(address.replace("/shogi", "/analysis"));
  await table.button("Latest move").click();
  await table.play("2g2f 8c8d");
  await expect(desk.tree.locator(".variation .western")).toHaveText(["P-2f", "P-8d"]);
  await table.button("Promote line").click();
  await expect(desk.tree.locator("> button .western")).toHaveCount(4);
  await table.open(address);
  await expect(table.moves).toHaveCount(2);
  await expect(table.button("Redo")).toBeHidden();
  expect((await table.library()).map(({ card }) => `${card.source} ${card.plies}`).sort()).toEqual([
    "analysis 4",
    "computer 2",
  ]);
});

test("pieces are dragged in the editor, and an arrangement survives a reload and Back", async ({
  page,
  table,
  desk,
}) => {
  await desk.open("position startpos moves 7g7f");
  await table.button("Set up").click();
  await table.square("8b").dragTo(table.square("5e"));
  await table.settled();
  await page.reload();
  await expect(table.square("5e")).toHaveAccessibleName(/rook/);
  await expect(table.headline).toHaveText("Set up a position");
  await table.button("Back").click();
  await expect(table.square("5e")).toHaveAccessibleName("5e, empty");
  await table.button("Set up").click();
  await expect(table.square("5e")).toHaveAccessibleName(/rook/);
  await table.button("From the record").click();
  await expect(table.square("8b")).toHaveAccessibleName(/rook/);

  await table.button("Empty").click();
  await table.button("Back").click();
  await desk.receive("paste", "position startpos moves 2g2f");
  await desk.tree.getByText("P-2f").click();
  await table.button("Set up").click();
  await expect(table.square("2f")).toHaveAccessibleName(/pawn/);
});

test("a problem that goes through the editor unchanged is not stored twice", async ({
  page,
  table,
  desk,
}) => {
  await table.open("analysis");
  await desk.receive("paste", "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
  await expect(page).toHaveURL(/game=/);
  const address = page.url();
  await table.button("Set up").click();
  await table.button("Solve as tsume").click();
  await expect(table.detail).toHaveText("Mate in 1 for Black.");
  await expect(page).toHaveURL(address);
});

test("the engine's lines deepen, can be followed, and stop when the page is left", {
  tag: "@journey",
}, async ({ page, table, desk }) => {
  await desk.open("position startpos moves 7g7f 3c3d 7i6h");
  await table.button("Latest move").click();
  await page.getByRole("radio", { name: "3" }).check();
  const sizes = await desk.watchSearches();
  await table.button("Engine").click();
  await expect(desk.lines).toHaveCount(3);
  await expect(desk.lines.first()).toContainText("Bx8h+");
  await expect(page.locator(".arrow > *")).toHaveCount(3);
  expect(Number(await page.getByRole("meter").getAttribute("aria-valuenow"))).toBeLessThan(20);
  await expect.poll(async () => (await sizes()).asked.length).toBeGreaterThan(2);
  const { asked } = await sizes();
  expect(asked).toEqual(asked.toSorted((a, b) => a - b));
  await desk.lines.first().click();
  await expect(desk.shown).toHaveText("Bx8h+");

  await expect.poll(async () => (await sizes()).asked.at(-1)).toBeGreaterThan(2_000_000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(async () => (await sizes()).abandoned.at(-1)).toBeGreaterThan(2_000_000);
  await expect(desk.lines).toHaveCount(0);
});

test("Animal Shogi's values are exact", { tag: "@table" }, async ({ page, table, desk }) => {
  await page.goto("analysis/animal");
  await table.button("Engine").click();
  await expect(desk.lines.first()).toContainText("Blue wins in 78");
});

test("when another engine dies, the page says so", { tag: "@server" }, async ({ page, table, desk }) => {
  const script = "case $word in usi) echo usiok;; isready) echo readyok;; go) exit;; esac";
  const { address, stop } = await serve(["--engine", `sh -c 'while read word rest; do ${script}; done'`]);
  try {
    await desk.open("position startpos moves 7g7f", `${address}/analysis`);
    await table.button("Engine").click();
    await expect(page.locator(".failure")).toContainText("engine");
    await page.getByRole("radio", { name: "Review" }).check();
    await table.button("Review the game").click();
    await expect(page.locator(".remark")).toContainText("engine");
  } finally {
    await stop();
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a position is set up, told its fault, solved, linked, drawn and played", async ({
    page,
    table,
    desk,
  }) => {
    await page.goto("analysis");
    await table.settled();
    await table.button("Set up").tap();
    await table.button("Empty").tap();
    const put = async (piece, ...squares) => {
      await page.getByRole("radio", { name: piece, exact: true }).check();
      for (const square of squares) await table.square(square).tap();
      await table.settled();
    };
    await put("White king", "5a");
    await put("Black king", "5i");
    await put("Black pawn", "5c", "5e");
    await expect(page.locator(".editor .fault")).toContainText("file 5");
    await expect(table.button("Play the computer")).toBeDisabled();
    await put("Black pawn", "5e");
    await page.getByLabel("In hand: Black gold").fill("1");
    await table.button("Solve as tsume").tap();
    await page.getByRole("button", { name: /Mate in 1 for Black/ }).tap();
    await expect(desk.shown).toHaveText("G*5b");
    await table.button("Starting position").tap();
    await table.settled();

    const drawn = page.waitForEvent("download");
    await table.button("Share").tap();
    await table.button("Position as SVG").tap();
    expect(readFileSync(await (await drawn).path(), "utf8")).toContain(
      "<title>4k4/9/4P4/9/9/9/9/9/4K4 b G 1<",
    );
    await table.button("Copy This position").tap();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto("./");
    await page.goto(link);
    await expect(table.spot("G*")).toBeVisible();
    await table.button("Play the computer").tap();
    await page.waitForURL(/\/shogi\/?\?game=/);
    await table.play("G*5b", "tap");
    await expect(table.headline).toContainText("win");
  });
});

test("the heading has the game's result, and a long think is told in minutes", async ({
  page,
  table,
  desk,
}) => {
  await desk.open("手合割：平手\n1 ７六歩(77) (21:05/00:21:05)\n2 投了\n");
  await desk.moves.first().click();
  await expect(table.headline).toHaveText("Black won · Move 1 of 1");
  await expect(page.locator(".comment small")).toHaveText("took 21 min 5 s");
});
