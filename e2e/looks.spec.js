/** The choice of a set of pieces and a board. */

import AxeBuilder from "@axe-core/playwright";
import { expect, PHONE, test } from "./table.js";

const SETS = ["One kanji", "Two kanji", "Moves shown", "International"];
const BOARDS = ["Light wood", "Dark wood", "Paper", "Slate"];

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const picture = async (locator) => (await locator.screenshot()).toString("base64");

test("every set and every board looks different, and the choice is kept", async ({ page, table }) => {
  await table.resume("shogi");
  await table.button("Board and pieces").click();
  const pictures = new Set();
  for (const name of [...SETS, ...BOARDS.slice(1)]) {
    await radio(page, name).check();
    pictures.add(await picture(table.square("8h")));
  }
  expect(pictures.size).toBe(7);
  await radio(page, "Two kanji").check();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-pieces", "two-kanji");
  await expect(page.locator(".slab")).toHaveCSS("background-color", "rgb(71, 82, 90)");
});

test("a preview shows its own set, whichever is chosen", async ({ page, table }) => {
  await table.open("shogi");
  await table.button("Board and pieces").click();
  const preview = page.locator('label[data-pieces="kanji"] .piece').first();
  const shown = {
    wooden: "inline",
    painted: "none",
    "full-name": "none",
    "shown-moves": "none",
    "kanji-scale": "1",
  };
  for (const name of SETS) {
    await radio(page, name).check();
    for (const [part, value] of Object.entries(shown)) await expect(preview).toHaveCSS(`--${part}`, value);
  }
});

test("the keyboard makes the choice and returns to the button", async ({ page, table }) => {
  await table.store("settings", '{"version":1,"pieces":"kanji"}');
  await table.open("shogi");
  await table.button("Board and pieces").press("Enter");
  await expect(radio(page, "One kanji")).toBeFocused();
  for (const key of ["ArrowRight", "Tab", "ArrowLeft", "Escape"]) await page.keyboard.press(key);
  await expect(table.button("Board and pieces")).toBeFocused();
  expect(await table.stored("settings")).toEqual({ version: 1, pieces: "two-kanji", surface: "slate" });
});

test("a game with only full names offers one set of kanji", async ({ page, table }) => {
  await table.store("settings", '{"version":1,"pieces":"two-kanji"}');
  await table.open("chu");
  await table.button("Board and pieces").click();
  await expect(radio(page, "Kanji")).toBeChecked();
  expect((await table.stored("settings")).pieces).toBe("two-kanji");
});

test("axe finds nothing in the pen's bar or the choice", async ({ page, table }) => {
  await table.open("shogi");
  await table.button("Draw arrows and circles").click();
  await expect(table.button("Done")).toBeVisible();
  expect((await new AxeBuilder({ page }).include("komadai-board").analyze()).violations).toEqual([]);
  await table.button("Board and pieces").click();
  expect((await new AxeBuilder({ page }).include(".looks").analyze()).violations).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const path of ["shogi", "ja/shogi"]) {
    test(`every choice on /${path} is in view and fits a finger`, async ({ page, table }) => {
      await table.open(path);
      await page.locator(".looks-button").tap();
      const targets = await page.locator(".looks :is(input, button), .looks-button, .pen").all();
      expect(targets).toHaveLength(11);
      for (const target of targets) {
        const { width, height } = await target.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      await expect(page.locator(".looks label").last()).toBeInViewport({ ratio: 1 });
    });
  }
});
