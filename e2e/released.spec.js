/** What an earlier release stored opens whole. That release's own pages and server wrote the files in `released`. */

import { readFileSync } from "node:fs";
import { test } from "./desk.js";
import { serve } from "./program.js";
import { expect } from "./table.js";

const KEYS = JSON.parse(readFileSync(new URL("released/local-storage-1.json", import.meta.url), "utf8"));
const old = (name) => JSON.parse(KEYS[`komadai.${name}`]);

async function arrive(page, address) {
  await page.goto(new URL("variants", address).href);
  await page.evaluate((keys) => Object.assign(localStorage, keys), KEYS);
}

test("every game, record and setting arrives", { tag: "@journey" }, async ({
  page,
  baseURL,
  table,
  desk,
}) => {
  await arrive(page, baseURL);
  await table.open("shogi");
  expect((await table.record()).moves).toEqual(old("game.shogi").game.moves);
  await expect(page.locator(".handicap")).toContainText("2-piece");
  await expect(page.locator('[data-seat="top"]')).toContainText("Level 3");
  await expect(page.locator("html")).toHaveAttribute("data-pieces", "kanji");
  await table.play("1g1f");
  await table.open("minishogi");
  await expect(table.detail).toHaveText("Black resigned.");
  await table.open("animal");
  await expect(table.headline).toHaveText("Red wins!");
  await expect(page.locator(".face-to-face")).toBeVisible();

  await table.open("analysis");
  await expect(desk.comment).toHaveValue("Loses the bishop");
  await expect(desk.tree.locator("[aria-current] .sign")).toBeVisible();
  const games = await table.library();
  expect(games).toHaveLength(5);
  const { current, previous } = old("analysis.shogi");
  for (const { notebook } of [current, previous]) {
    const entries = notebook.entries.map(({ western: _, japanese: __, ...entry }) => entry);
    expect(
      games.find(
        ({ body }) =>
          body.notebook.entries.length === entries.length &&
          !body.terms &&
          body.notebook.headers.length === notebook.headers.length,
      ).body.notebook,
    ).toMatchObject({ ...notebook, entries });
  }

  const left = await page.evaluate(() => ({ ...localStorage }));
  for (const [key, value] of Object.entries(KEYS))
    expect(JSON.parse(left[key] ?? null), key).toEqual(
      /^komadai\.(game|analysis)\./.test(key) ? null : JSON.parse(value),
    );
});

test("two tabs that arrive at once bring each game in once", async ({ page, context, baseURL, table }) => {
  await arrive(page, baseURL);
  const other = await context.newPage();
  await Promise.all([table.open("shogi"), other.goto("animal")]);
  await expect(other.locator(".headline")).toHaveText("Red wins!");
  expect(await table.library()).toHaveLength(5);
});

test("a game that cannot be brought in yet waits for the next page", { tag: "@server" }, async ({
  page,
  baseURL,
  table,
}) => {
  await arrive(page, baseURL);
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("shogi");
  await expect(table.headline).toHaveText("Waiting for the server…");
  await page.unrouteAll();
  await table.open("shogi");
  await expect(table.moves).toHaveCount(5);
});

test("a seat's game is found from the home page, and goes on", { tag: "@server" }, async ({
  page,
  table,
}) => {
  const { address, stop } = await serve([], new URL("released/games-1.sqlite", import.meta.url));
  try {
    await arrive(page, address);
    await page.goto(address);
    await page.locator('a[href*="/g/"]').first().click();
    await expect(table.moves).toHaveText(["P-5c", "P-1c"]);
    await table.play("1e1c");
    await expect(table.moves).toHaveCount(3);
    await page.goto(`${address}/club`);
    await table.button("Make the room").click();
    await expect(table.button("Start round 1")).toBeVisible();
  } finally {
    await stop();
  }
});

test("a review arrives even when the record before it has the same moves", async ({ table }) => {
  const { current } = old("analysis.shogi");
  const entries = current.notebook.entries.map(({ review: _, ...entry }) => entry);
  const previous = { ...current, notebook: { ...current.notebook, entries } };
  await table.store("analysis.shogi", JSON.stringify({ version: 1, current, previous }));
  await table.open("analysis");
  expect(await table.library()).toMatchObject([{ card: { accuracy: { black: expect.any(Number) } } }]);
});
