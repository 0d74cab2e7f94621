/** The games beyond the ladder: their notation, their aids, and their place in the library. */

import { file, test } from "./shelf.js";
import { expect, PHONE } from "./table.js";

const LION = "kg10/12/12/12/5pp5/5N6/12/12/12/12/12/10GK b - 1";

const kindOn = (table, square) => table.square(square).locator(".piece");
const guideOf = (page) => page.getByRole("region", { name: "About a piece" });
const sideOf = async (table, square) => (await table.square(square).boundingBox()).width;

test("a piece of Kyoto shogi turns over unasked, and is dropped with either face up", async ({ table }) => {
  await table.resume("kyoto", { start: "k4/5/5/5/3SK b Pp 1" });
  await table.play("2e2d");
  await expect(kindOn(table, "2d")).toHaveAttribute("data-kind", "bishop");
  await table.spot("P*").click();
  await table.square("3c").click();
  await table.button("Drop as rook").press("Enter");
  await expect(table.moves).toHaveText([/^S/, "R*3c"]);
  await expect(table.page.locator("[data-hand]")).toHaveCount(1);
});

test("a lion takes twice, takes and stays, stops, or thinks again", async ({ page, table }) => {
  await table.resume("chu", { start: LION });
  const begin = async () => {
    for (const square of ["7f", "7e"]) await table.square(square).click();
    await expect(guideOf(page)).toContainText("may step again");
  };
  for (const cancel of [() => page.keyboard.press("Escape"), () => table.button("Cancel").press("Enter")]) {
    await begin();
    await cancel();
    await expect(page.locator(".target, .first-step")).toHaveCount(0);
  }
  // Beginning again after a tap elsewhere is no capture in place.
  await begin();
  for (const square of ["1h", "7f"]) await table.square(square).click();
  await expect(page.locator(".target, .first-step")).toHaveCount(0);
  await expect(table.moves).toHaveCount(0);
  for (const [second, usi, taken] of [
    ["6e", "7f7e6e", 2],
    ["7f", "7f7e7f", 1],
    ["7e", "7f7e", 1],
  ]) {
    await begin();
    await table.square(second).click();
    await table.settled();
    expect((await table.record()).moves).toEqual([usi]);
    await expect(page.locator("[data-taken]")).toHaveCount(taken);
    await table.button("Undo").click();
  }
});

test("a pass is offered only to a side that has one", async ({ page, table }) => {
  await table.resume("chu", { start: LION });
  await expect(page.locator(".stand:visible")).toHaveCount(0);
  await table.button("Pass").click();
  await expect(table.headline).toHaveText("White to move");
  await table.settled();
  await expect(kindOn(table, "7f")).toHaveAttribute("data-kind", "lion");
  await expect(table.button("Pass")).toBeHidden();
});

test("what a fire demon burns leaves the board and the library's card", async ({ page, table, shelf }) => {
  const { faces, kinds } = await page.goto("tenjiku").then(() => page.evaluate("variants.tenjiku"));
  const { letters } = faces[Object.values(kinds).find((kind) => kind === "fire_demon")];
  const demon = letters.replace(/\w{2,}/, "($&)");
  await table.resume("tenjiku", {
    start: `k15/g15/16/16/16/16/7p8/16/8${demon}7/16/16/16/16/16/16/15K b - 1`,
  });
  await table.play("8i9h");
  await expect(table.square("9g")).toHaveClass(/vacant/);
  await expect(page.locator("[data-taken]")).toHaveAttribute("data-taken", "9g");
  await shelf.open();
  expect((await table.library())[0].card.sfen).not.toContain("p");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the other side's piece tells of it, and shifts nothing", async ({ page, table, shelf }) => {
    await table.open("chu");
    const before = await page.locator(".slab").boundingBox();
    await table.square("6b").tap();
    await expect(guideOf(page)).toContainText(/kirin.*Promotes to.*lion/is);
    await expect(guideOf(page).locator(".moves use").first()).toHaveAttribute("href", "#moves-kirin");
    await expect(guideOf(page)).toBeInViewport({ ratio: 1 });
    expect(await page.locator(".slab").boundingBox()).toEqual(before);
    await shelf.expectAccessible();
  });

  test("taikyoku fits, is pinched without moving a piece, and follows the last move", async ({
    page,
    table,
  }) => {
    await table.resume("taikyoku", { moves: "36z36y" });
    await expect(page.locator(".squares")).toBeInViewport({ ratio: 1 });
    const { x, y, width } = await table.square("18k").boundingBox();
    const touches = await page.context().newCDPSession(page);
    const spread = (type, gap) => {
      const touchPoints = gap ? [0, 1].map((id) => ({ id, x: x + 3 + id * gap, y: y + 3 + id * gap })) : [];
      return touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await spread("touchStart", 20);
    for (const gap of [40, 60, 80]) await spread("touchMove", gap);
    await spread("touchEnd");
    await expect.poll(() => sideOf(table, "18k")).toBeGreaterThan(3 * width);
    await expect(page.locator('.file-labels [data-japanese="18"]')).toBeInViewport();
    await expect(table.square("36y")).not.toBeInViewport();
    await table.button("Go to the last move").tap();
    await expect(table.square("36y")).toBeInViewport({ ratio: 0.9 });

    await table.play("1k1l", "tap");
    await expect(table.moves).toHaveCount(2);
    await page.keyboard.press("ArrowLeft");
    await expect(table.square("36y")).toBeInViewport({ ratio: 0.9 });
  });
});

test("a zoomed board is panned by the mouse and by the keys, and pieces are still dragged", async ({
  page,
  table,
}) => {
  await table.resume("chu");
  const side = await sideOf(table, "7i");
  await table.square("7i").hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.locator(".viewport.zoomed").waitFor();
  await table.button("Zoom in").click();
  expect(await sideOf(table, "7i")).toBeGreaterThan(1.3 * side);
  await table.play("7i7h", "drag");
  await expect(table.moves).toHaveCount(1);

  await table.square("7g").hover();
  const before = await table.square("7g").boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 50, before.y + before.height / 2, { steps: 2 });
  await page.mouse.up();
  expect((await table.square("7g").boundingBox()).x - before.x).toBeCloseTo(50, -1);
  await table.square("7g").press("End");
  await expect(table.square("1g")).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press("0");
  expect(await sideOf(table, "7i")).toBeCloseTo(side);
});

test("the editor finds one piece among hundreds, and its link opens the same game", async ({
  page,
  table,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.store("settings", '{"version":1,"engine":"off"}');
  await table.open("analysis/dai");
  await table.button("Set up").click();
  await page.getByRole("searchbox", { name: "Find a piece" }).fill("go-between");
  await expect(page.locator(".palette .pieces label:visible")).toHaveCount(2);
  await page.getByRole("radio", { name: "White go-between" }).check();
  await table.square("15h").click();
  await table.settled();
  await table.button("Share").click();
  await table.button("Copy This position").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("./");
  await page.goto(link);
  await expect(table.square("15h")).toHaveAccessibleName("15h, White go-between");
});

test("a link to a position stays with its game, though another has the same board", async ({
  page,
  table,
}) => {
  await page.goto("analysis/annan#sfen=3k5/9/9/9/9/9/4P4/4R4/4K4_b_-_1");
  await expect(page.locator(".squares .piece")).toHaveCount(4);
  await table.square("5g").click();
  await expect(table.square("1g")).toHaveClass(/target/);
});

test("the library lists each game that it has, and keeps one that this site lacks", async ({
  page,
  table,
  shelf,
}) => {
  await table.resume("chu", { start: LION, moves: "7f7e6e" });
  await shelf.open();
  await shelf.import(file("a.kif", "手合割：京都将棋\n手数----指手--\n1 １四歩成(15)\n"));
  const backup = await shelf.exportProfile();
  const homeMade = backup.replaceAll('"chu"', '"my-game"').replace(/"id":"(\w+)"/g, '"id":"$1x"');
  await shelf.importBackup(homeMade, "Added 1 game");
  await shelf.open();
  await expect(page.locator('[name="variant"] option')).toHaveText([
    /./,
    "Chu shogi",
    "Kyoto shogi",
    "my-game",
  ]);
  await expect(shelf.rows.locator(".miniature .diagram")).toHaveCount(3);
  await expect(shelf.row("my-game").getByRole("link")).toHaveCount(0);
  expect(await shelf.exportProfile()).toContain('"variant":"my-game"');
  await shelf
    .row("Chu shogi")
    .getByRole("link", { name: /^Resume/ })
    .click();
  await expect(kindOn(table, "6e")).toHaveAttribute("data-kind", "lion");
});
