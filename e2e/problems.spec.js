/** Mate problems: the solver on the analysis board, and a player's own collection as puzzles. */

import AxeBuilder from "@axe-core/playwright";
import { test as atDesk } from "./desk.js";
import { file, Shelf } from "./shelf.js";
import { expect, PHONE } from "./table.js";

const test = atDesk.extend({ shelf: ({ table }, use) => use(new Shelf(table.page)) });

const BARE = "3sks3/9/4S4/9/9/8B/9/9/9 b S 1";
const FUTILE = "9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1";
const NO_MATE = "4k4/9/9/9/9/9/9/9/9 b G 1";
const answer = (page) => page.locator(".solver .mate");

/** Pasted, as a link would pose it. */
async function show(desk, sfen) {
  await desk.page.goto("analysis");
  await desk.table.settled();
  await desk.receive("paste", sfen);
  await expect(desk.page.locator(".squares .piece")).not.toHaveCount(40);
  await desk.table.settled();
  await desk.page.getByRole("radio", { name: "Mate", exact: true }).check();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bare problem is offered the rest, is checked, and keeps its tree", async ({
    page,
    table,
    desk,
  }) => {
    await show(desk, BARE);
    await table.button("Check for cooks").tap();
    await expect(page.locator(".bare")).toContainText("White holds nothing");
    await table.button("Give the rest").tap();
    await expect(page.locator(".bare")).toBeHidden();
    await expect(answer(page)).toContainText("There is no cook");
    await expect(answer(page).getByRole("button", { name: /Mate in 3 for Black/ })).toBeVisible();
    await expect(table.detail).toContainText(/Mate in 3 for Black|no cook/);
    await expect(table.detail).toBeInViewport();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await table.button("Add the tree").tap();
    await expect(desk.moves.first()).toHaveText("B-5b+");
    const count = await desk.moves.count();
    await page.getByRole("radio", { name: "Mate", exact: true }).check();
    await table.button("Add the tree").tap();
    await page.reload();
    await table.settled();
    await expect(desk.moves).toHaveCount(count);
    await desk.tree.getByRole("button", { name: /^1 ?S\*5b/ }).tap();
    await expect(desk.comment).toHaveValue(/^This check fails: after \S+ there is no mate\.$/);
  });
});

test("a cook is shown with its line, and the answer stays while that is walked", async ({
  page,
  table,
  desk,
}) => {
  await show(desk, "6bk1/9/6R2/8N/9/9/9/9/9 b Grb3g4s3n4l18p 1");
  await table.button("Check for cooks").click();
  await answer(page)
    .getByRole("button", { name: /A cook on move 1/ })
    .click();
  await expect(desk.shown).toHaveText("G*1a");
  await expect(answer(page)).toContainText("The problem has a cook");
  await table.button("Add the tree").click();
  await expect(desk.tree.locator("> button .western")).toHaveCount(3);
});

test("hisshi is found, and the engine then says that nothing defends", async ({ page, table, desk }) => {
  await show(desk, "6knl/4G4/6ppp/6G2/9/9/9/9/9 b G2r2bg4s3n3l15p 1");
  await table.button("Find hisshi").click();
  await answer(page)
    .getByRole("button", { name: /Hisshi in 1 for Black/ })
    .click();
  await expect(desk.shown).toHaveText("Gx2c");
  await table.button("Engine").click();
  await expect(page.locator(".mate-threat")).toContainText("It is hisshi: no move defends.");
});

test("a collection from the library is solved in turn, and remembers", async ({ page, table, shelf }) => {
  await shelf.open();
  await shelf.import([file("problems.sfen", [BARE, NO_MATE, FUTILE].join("\n"))]);
  await shelf.press("Solve: problems", shelf.rows.first());
  await expect(table.headline).toHaveText("Mate in 3");
  await expect(page.locator(".standing")).toHaveText("Problem 1 of 3 · 0 solved");
  await table.play("1f5b+");
  await page.reload();
  await table.settled();
  await table.play("S*4b");
  await expect(table.headline).toHaveText("Solved!");

  await table.button("Next puzzle").click();
  await expect(table.detail).toHaveText("It cannot be played: the side to move has no mate by checks.");
  await table.button("Next puzzle").click();
  await expect(table.headline).toHaveText("Mate in 1");
  await table.play("6f1f");
  await expect(table.detail).toContainText("would only be taken");
  await expect(page.locator(".standing")).toHaveText("Problem 3 of 3 · 2 solved");
  await page.goBack();
  await expect(page.locator(".standing")).toHaveText("Problem 2 of 3 · 2 solved");

  await table.noticeDuring("not in this library", page.goto("puzzles?own=gone"));
  await expect(page.locator(".standing")).toContainText("Problem 2 of 3");
  await page.goto("puzzles");
  await expect(page.locator(".standing")).toHaveText("Rating 400 · 0 solved");
});

test("beside the moves, the next one is the record's and not the solver's", async ({ page, table, desk }) => {
  await desk.open("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*4b");
  await table.button("Find mate").click();
  await expect(page.locator(".arrow")).toHaveAttribute("data-move", "G*5b");
  await page.locator('.tabs [value="moves"]').check();
  await page.locator('[data-action="next"]').click();
  await expect(desk.moves).toHaveText(["G*4b"]);
  await expect(desk.shown).toHaveText("G*4b");
});
