/** Animal Shogi and Goro Goro as a child who cannot read meets them. */

import { askServer, expect, PHONE, serverSolved, test } from "./table.js";

const LOSS = "2c2b 1a2b 2d3c 2b3c";
const WIN = "2c2b 3a3b 2b2a+";
const NOTATION = /[1-5][a-f]\b|[1-5１-５][一二三四五六]|[▲△☗☖]/gu;
const KANJI = /\S*\p{Script=Han}\S*/gu;

test.use({ ...PHONE, grownups: "off" });

/** What can be seen, and not what only a screen reader is told. */
async function unreadable(page) {
  const text = await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const seen = [];
    while (walker.nextNode()) {
      const { parentElement: part, data } = walker.currentNode;
      if (
        part.checkVisibility() &&
        !part.closest(".unseen, svg, .rules:lang(en), .colophon:lang(en), [lang=ja]:not(html)")
      )
        seen.push(data);
    }
    return seen.join(" ");
  });
  return [...(text.match(NOTATION) ?? []), ...(text.match(KANJI) ?? [])];
}

for (const folder of ["", "ja/"]) {
  test(`a game, its hints, its dialogs and its end have no notation and no kanji in ./${folder} @table`, async ({
    page,
    table,
  }) => {
    await serverSolved();
    await table.resume("animal", { computer: "white" });
    await table.open(`${folder}animal`);
    await table.play("2c2b", "tap");
    await expect(page.locator(".file-labels")).toBeHidden();
    await table.noticeDuring(/./, page.locator('[data-action="hint"]').tap());
    expect(await unreadable(page)).toEqual([]);
    await page.locator('[data-action="new"]').tap();
    expect(await unreadable(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.locator(".profile-badge").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await unreadable(page)).toEqual([]);
    await page.getByRole("dialog").getByText("＋").tap();
    expect(await unreadable(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.locator('[data-action="resign"]').tap();
    expect(await unreadable(page)).toEqual([]);
    await page.locator('.confirm [value="yes"]').tap();
    await expect(page.locator(".turning-points")).toBeVisible();
    await expect(page.locator('.afterwards [data-action="review"]')).toBeHidden();
    expect(await unreadable(page)).toEqual([]);
  });

  test(`nor have the explorer, the menu of games and Learn in ./${folder} @table`, async ({
    page,
    table,
  }) => {
    await serverSolved();
    await table.open(`${folder}animal`);
    await page.locator('[data-teach="explore"]').tap();
    await expect(page.locator('.valued-moves [data-move="2c2b"]')).toContainText("🐤↑");
    await expect(page.locator(".file-labels")).toBeHidden();
    await page.locator('[data-teach="best-line"]').tap();
    await expect(table.notice).toContainText("›");
    await page.locator('.explorer [data-action="next"]').tap();
    await page.locator('[popovertarget="games-menu"]').tap();
    expect(await unreadable(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.locator('.masthead a[href*="learn"]').tap();
    await expect(page).toHaveURL(/learn\/animal/);
  });

  test(`nor have lessons, training and puzzles in ./${folder} @table`, async ({ page, table }) => {
    await serverSolved();
    for (const path of ["learn/animal", "train/animal", "puzzles/animal"]) {
      await table.open(folder + path);
      await page.locator('[data-action="hint"]').tap();
      await table.settled();
      expect(await unreadable(page), path).toEqual([]);
    }
    const id = new URL(page.url()).searchParams.get("id");
    await table.play((await askServer("puzzle-hint", { id, moves: [] })).move.usi, "tap");
    expect(await unreadable(page)).toEqual([]);
  });

  test(`nor has a game of Goro Goro in ./${folder}`, async ({ page, table }) => {
    const check = async (what) => expect.soft(await unreadable(page), what).toEqual([]);
    await table.resume("gorogoro", { start: "2k2/5/2P2/1P3/5/K4 b GP 1" });
    await table.open(`${folder}gorogoro`);
    await check("the start");
    for (const illegal of ["P*3e", "P*1a", "5f5d", "4d4e"]) {
      await table.play(illegal, "tap");
      await expect(table.notice).not.toBeEmpty();
      await check(illegal);
    }
    await table.noticeDuring(/./, page.locator('[data-action="hint"]').tap());
    await check("a hint");
    await table.square("3c").tap();
    await table.square("3b").tap();
    await expect(page.locator(".promotion")).toBeVisible();
    await check("promotion");
    await page.locator('.promotion [value="3c3b+"]').tap();
    await table.settled();
    await check("check");
    await page.locator('[data-action="why"]').tap();
    await expect(table.detail).toHaveText(/arrow|やじるし/);
    await check("why not");
    for (const opener of [".looks-button", '[data-action="new"]', '[data-action="resign"]']) {
      await page.locator(opener).tap();
      await expect(page.getByRole("dialog")).toBeVisible();
      await check(opener);
      await page.keyboard.press("Escape");
    }
    await page.locator('[data-action="undo"]').tap();
    await table.settled();
    await table.play("G*3b", "tap");
    await expect(page.locator(".afterwards")).toBeVisible();
    await check("the end");
  });

  test(`nor have its lessons, training and puzzles in ./${folder}`, async ({ page, table }) => {
    for (const path of [
      "learn/gorogoro?lesson=promoting",
      "train/gorogoro",
      "puzzles/gorogoro?id=3fdd3a46",
    ]) {
      await table.open(folder + path);
      await page.locator('[data-action="hint"]').tap();
      await table.settled();
      expect.soft(await unreadable(page), path).toEqual([]);
    }
    expect((await page.locator(".puzzle-choice option").allTextContents()).join(" ")).not.toMatch(KANJI);
    // A right move, a move that is no check, and a check that fails.
    for (const move of ["5c4b", "P*1e", "5c5b"]) {
      await table.open(`${folder}puzzles/gorogoro?id=3fdd3a46`);
      await table.play(move, "tap");
      expect.soft(await unreadable(page), move).toEqual([]);
    }
  });
}

test("a win and a loss have different pictures, which are still there after a reload", async ({
  page,
  table,
}) => {
  const picture = () =>
    page.locator(".status").evaluate((status) => getComputedStyle(status, "::before").content);
  await table.resume("animal", { moves: WIN, computer: "white" });
  await page.reload();
  await expect.poll(picture).toContain("🏆");
  await table.resume("animal", { moves: LOSS, computer: "white" });
  await expect.poll(picture).toContain("🌧");
  await expect(page.locator('[data-seat="top"] .nameplate')).toContainText("👑");
});

test("a game that was lost from the start shows the move that hastened the loss @table", async ({
  page,
  table,
}) => {
  await serverSolved();
  await table.resume("animal", { moves: LOSS, computer: "white" });
  await expect(page.locator(".hastened")).toBeVisible();
  await expect(page.locator(".moment")).toHaveText(/^3\. You played 🦁↖ loss in 2/, { useInnerText: true });
  await page.locator(".moment").tap();
  await expect(page.locator(".arrow > path")).toHaveCount(1);
  await expect(page.locator(".arrow .mistake")).toBeVisible();
});

test("a grown-up can have the notation back", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b" });
  await expect(table.moves).toBeHidden();
  await table.button("Show notation").tap();
  await expect(table.moves).toBeVisible();
  await expect(table.detail).toContainText("2b");
  await expect(page.locator(".file-labels")).toBeVisible();
});

test("the lion warning leaves both animals in sight", async ({ page, table }) => {
  await table.resume("animal", { moves: "2c2b 1a2b" });
  await table.button("Lion warning").tap();
  await page.evaluate(() => scrollTo(0, 0));
  await table.play("2d3c", "tap");
  const warning = await page.getByRole("dialog").boundingBox();
  for (const square of ["2d", "3c", "2b"]) {
    const { y, height } = await table.square(square).boundingBox();
    expect(y > warning.y + warning.height || y + height < warning.y, square).toBe(true);
  }
});
