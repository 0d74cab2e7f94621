/** The home page on a first visit and on a later one, and the way around the site. */

import { expect, PHONE, test } from "./table.js";

test.use(PHONE);

test("a first visit has one step in sight for each kind of newcomer", async ({ page, table }) => {
  for (const [name, address] of [
    [/^For a young child/, /learn\/animal/],
    [/^I play chess/, /learn\/chess/],
    [/^I play shogi/, /shogi/],
  ]) {
    await page.goto("./");
    await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
    await page.getByRole("link", { name }).tap();
    await expect(page).toHaveURL(address);
    await table.settled();
  }
  await expect(page.getByRole("dialog", { name: "New game" })).toBeVisible();
  await expect(page.locator('[name="level"]:checked')).toHaveValue("13");
  await expect(page.locator("html")).toHaveAttribute("data-pieces", "kanji");
});

test("a return visit opens on the unfinished game and on training in it", async ({ page, table }) => {
  await table.resume("minishogi", { moves: "5d5c 1b1c", computer: "white" });
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveAccessibleName("Welcome back");
  await expect(page.locator(".under-way li")).toBeInViewport({ ratio: 1 });
  const training = page.getByRole("link", { name: /^Today’s training/ });
  await expect(training).toBeInViewport({ ratio: 1 });
  await training.tap();
  await expect(page).toHaveURL(/train\/minishogi/);
  await table.settled();
  await table.button("Skip").tap();
  await page.goto("./");
  await expect(training).toContainText(/1 of \d+ done/);
  await page.getByRole("link", { name: /^For a young child/ }).tap();
  await expect(page).toHaveURL(/learn\/animal/);
  await table.settled();
});

test("the keyboard reaches a game through the menu", async ({ page, table }) => {
  await page.goto("learn");
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/\/animal/);
  await table.settled();
});

test("Japanese names and terms stay whole at any width", async ({ page, table }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white", level: 1 });
  await page.goto("ja/");
  await expect(page.locator(".under-way b")).toHaveText("プレイヤー 対 Komadai レベル1");
  const broken = (parts) =>
    parts.flatMap(({ firstChild: text }) =>
      [...text.data.matchAll(/レベル1|は\u2060?め\u2060?手|どうぶつしょうぎ/g)].flatMap(
        ({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        },
      ),
    );
  for (const width of [320, 360, 390, 768, 900, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    const words = page.locator(".under-way b, .features span, .rung h3");
    expect(await words.evaluateAll(broken), `at ${width}`).toEqual([]);
  }
});
