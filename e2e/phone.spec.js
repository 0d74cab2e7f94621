/** On a phone every page fits, every control can be hit, and the answer to a tap appears in sight. */

import { test } from "./desk.js";
import { invite, join, visitor } from "./friends.js";
import { PAGES } from "./pages.js";
import { expect, PHONE } from "./table.js";

const PROBLEM = "4k4/9/4P4/9/9/9/9/9/9_b_G2r2b3g4s4n4l17p_1";
const FULL_HANDS = "4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1";

test.use(PHONE);

/** The outermost parts that reach past the window, and are in nothing that scrolls or clips. */
function overflowing() {
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth <= width) return [];
  const isOut = (part) => part.getBoundingClientRect().right > width + 0.5;
  const isClipped = (part) =>
    part !== document.body &&
    (getComputedStyle(part).overflowX !== "visible" || isClipped(part.parentElement));
  const parts = [...document.body.querySelectorAll("*")].filter(
    (part) => isOut(part) && !isOut(part.parentElement) && !isClipped(part.parentElement),
  );
  return ["the page", ...new Set(parts.map((part) => `${part.localName}.${part.getAttribute("class")}`))];
}

/** Squares and pieces in hand are as large as the board allows, and a link in a sentence is as large as its words. */
function tooSmall() {
  const controls =
    "a[href], button:not([data-hand]), select, summary, textarea, label:has(input), input:not(label *)";
  const isInSentence = (part) => getComputedStyle(part).display === "inline";
  return [...document.querySelectorAll(controls)].flatMap((part) => {
    const { width, height } = part.getBoundingClientRect();
    const isSeen = part.checkVisibility({ visibilityProperty: true }) && !part.closest(".unseen");
    const name = `${part.localName}.${part.className} ${part.textContent.trim().slice(0, 20)} ${width}×${height}`;
    return isSeen && !isInSentence(part) && Math.min(width, height) < 43.5 ? name : [];
  });
}

async function enlargeText(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
}

for (const folder of ["./", "ja/"]) {
  for (const path of PAGES) {
    test(`${folder}${path} has large controls, and fits 320 px and large text @server`, async ({
      desk: { page },
    }) => {
      await page.goto(folder + path);
      await expect(page.locator('.table:not([aria-busy="false"])')).toHaveCount(0);
      expect.soft(await page.evaluate(tooSmall)).toEqual([]);
      await page.setViewportSize({ width: 320, height: 568 });
      expect.soft(await page.evaluate(overflowing)).toEqual([]);
      await page.setViewportSize(PHONE.viewport);
      await enlargeText(page);
      expect(await page.evaluate(overflowing), "with large text").toEqual([]);
    });
  }
}

test("the editor's pieces, its complaint and the solver's verdict are in sight", async ({
  desk: { page },
  table,
}) => {
  await page.goto(`analysis#sfen=${PROBLEM.replace("/9_b", "/K8_b")}`);
  await table.button("Set up").tap();
  await expect(page.locator(".palette .pieces").first()).toBeInViewport({ ratio: 1 });
  await table.button("Empty").tap();
  await expect(table.detail).toHaveText("There is no king on the board.");
  await expect(table.detail).toBeInViewport({ ratio: 1 });
  await table.button("From the record").tap();
  await table.button("Solve as tsume").tap();
  await expect(table.detail).toHaveText("Mate in 1 for Black.");
  await expect(table.detail).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".squares")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".arrow")).toHaveAttribute("data-move", "G*5b");
  await page.locator('[data-action="next"]').tap();
  await expect(table.square("5b")).toHaveAccessibleName(/gold/);
});

test("a review's graph is in sight with the board", async ({ desk: { page }, table }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("analysis#review=position startpos moves 7g7f 3c3d 8h5e 2b5e");
  await table.button("Look deeper").waitFor();
  for (const part of [".squares", ".graph"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
});

test("with large text the table of openings and the library's search fit @server", async ({
  page,
  table,
}) => {
  await table.resume("shogi", { moves: "7g7f" });
  await enlargeText(page);
  await page.goto("ja/openings");
  await page.locator(".own-games tbody tr").waitFor();
  expect(await page.evaluate(overflowing)).toEqual([]);
  await page.goto("ja/games");
  expect((await page.getByRole("searchbox").boundingBox()).width).toBeGreaterThan(250);
  expect((await page.locator(".game h2").boundingBox()).width).toBeGreaterThan(250);
});

test("with large text the editor fits 320 px @server", async ({ desk: { page }, table }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open("analysis");
  await enlargeText(page);
  await table.button("Set up").tap();
  await page.locator(".palette .pieces").first().waitFor();
  expect(await page.evaluate(overflowing)).toEqual([]);
});

test("a shared mate problem opens as a problem, with its answer hidden until it is asked for", async ({
  page,
  table,
}) => {
  await page.goto(`analysis#sfen=${PROBLEM}`);
  await expect(table.headline).toHaveText("Mate in 1");
  await page.reload();
  await expect(table.headline).toHaveText("Mate in 1");
  await expect(page.locator(".arrow")).toHaveAttribute("data-move", "");
  await expect(page.locator(".engine")).toBeHidden();
  await table.play("G*4b", "tap");
  await expect(table.headline).toHaveText("Not that move");
  await table.button("Try again").tap();
  await table.play("G*5b", "tap");
  await expect(table.headline).toHaveText("Solved!");
  await table.button("Answer").tap();
  await expect(page.locator(".solver .mate")).toContainText("G*5b");
});

test("a notice is in sight though the board has been scrolled away", async ({ page, table }) => {
  await page.goto("puzzles");
  await table.settled();
  await table.button("Link").evaluate((button) => button.scrollIntoView());
  await table.noticeDuring(/link|http/, table.button("Link").tap());
  await expect(table.notice).toBeInViewport({ ratio: 1 });
});

test("a notice covers no hand, square or coordinate, however the page is scrolled or turned", async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.resume("shogi", { start: FULL_HANDS });
  const covered = (notice) => {
    const box = notice.getBoundingClientRect();
    const parts = [...document.querySelectorAll(".stand, .slab")].filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < box.right && right > box.left && top < box.bottom - 1 && bottom > box.top;
    });
    return parts.map(({ className }) => className);
  };
  // The notice then stays up.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  for (const [width, height, top] of [
    [320, 568, 0],
    [320, 568, 90],
    [667, 340, 0],
    [667, 340, 30],
    [1280, 800, 0],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((top) => scrollTo({ top }), top);
    await page.clock.runFor(1000);
    await table.square("5a").tap();
    await expect(table.notice).toHaveText(/Black/);
    await expect(table.notice).toBeInViewport({ ratio: 1 });
    expect(await table.notice.evaluate(covered), `at ${width} by ${height}, from ${top}`).toEqual([]);
  }
});

for (const folder of ["./", "ja/"]) {
  test(`at 320 px the engine's depth is whole and the tools' words are apart in ${folder}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${folder}analysis`);
    await expect(page.locator(".effort")).toHaveText(/\d/);
    expect(await page.locator(".effort").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    const gaps = await page.locator(".desk .tool").evaluateAll((tools) => {
      const words = tools.map(({ lastChild }) => {
        const range = new Range();
        range.selectNode(lastChild);
        return range.getBoundingClientRect();
      });
      return words.slice(1).map(({ left }, index) => left - words[index].right);
    });
    expect(Math.min(...gaps)).toBeGreaterThan(folder === "ja/" ? 16 : 8);
  });
}

for (const path of ["shogi", "ja/shogi", "ja/chu"]) {
  test(`with large text the coordinates of ${path} stay in their margins @server`, async ({
    page,
    table,
  }) => {
    await table.open(path);
    await enlargeText(page);
    const spills = await page.locator(":is(.file-labels, .rank-labels) span").evaluateAll((labels) =>
      labels.map((label) => {
        const size = Number.parseFloat(getComputedStyle(label, "::after").fontSize);
        const { width, height } = label.parentElement.getBoundingClientRect();
        return size - Math.min(width, height);
      }),
    );
    expect(Math.max(...spills)).toBeLessThan(-2);
    expect((await page.locator(".squares").boundingBox()).width).toBeGreaterThan(280);
  });
}

test("with large text the board stays large, and a dialog and a library with a game in it fit @server", async ({
  page,
  table,
}) => {
  await table.resume("animal", { moves: "2c2b" });
  await enlargeText(page);
  expect((await table.square("1a").boundingBox()).width).toBeGreaterThan(44);
  await page.locator('[data-action="new"]').tap();
  expect(await page.locator(".new-game").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  await page.goto("games");
  await page.locator(".game h2").waitFor();
  expect(await page.evaluate(overflowing)).toEqual([]);
});

test("a tap on a move of a record brings the board back in sight", async ({ page, desk }) => {
  await desk.open("position startpos moves 7g7f 3c3d 2g2f");
  await desk.moves.nth(1).tap();
  await expect(page.locator(".squares")).toBeInViewport({ ratio: 1 });
});

test("a host who has scrolled down the terms sees the board when the friend joins @server", async ({
  browser,
  page,
  table,
}) => {
  const link = await invite(table, "/shogi");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await join(await visitor(browser), link);
  await expect(page.locator(".squares")).toBeInViewport({ ratio: 1 });
});

/** The words that are spread over two lines, among those that spaces or the ends of a text mark off. */
function brokenWords(part) {
  const [walker, range] = [document.createTreeWalker(part, NodeFilter.SHOW_TEXT), new Range()];
  const broken = [];
  while (walker.nextNode())
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[^\s、。！]+/g)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  return broken;
}

test("Japanese breaks only between words in a child's status and dialog, and in a large heading", async ({
  page,
  table,
}) => {
  await table.resume("animal", { moves: "2c2b 1a2b 2d3c 2b3c", computer: "white" });
  await table.open("ja/animal");
  expect.soft(await page.locator(".status").evaluate(brokenWords)).toEqual([]);
  await page.locator(".profile-badge").tap();
  await page.locator(".people").waitFor();
  expect.soft(await page.locator(".profiles").evaluate(brokenWords)).toEqual([]);
  await page.goto("ja/");
  await enlargeText(page);
  expect(await page.getByText("おかえりなさい").evaluate(brokenWords)).toEqual([]);
  await page.goto("ja/variants");
  expect(await page.locator("#shogi .figures").first().evaluate(brokenWords)).toEqual([]);
});

test("with large text the pieces in hand keep their size, and no name is cut", async ({ page, table }) => {
  await table.resume("shogi", { start: FULL_HANDS, computer: "white" });
  await enlargeText(page);
  await expect(page.locator("[data-hand]")).toHaveCount(14);
  for (const piece of await page.locator("[data-hand]").all())
    expect((await piece.boundingBox()).width).toBeGreaterThan(30);
  for (const name of await page.locator(".nameplate > *").all())
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("with large text the results of one's games fit on the training page", async ({ page, table }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white" });
  await table.button("Resign").tap();
  await page.locator('.confirm [value="yes"]').tap();
  await expect.poll(async () => (await table.library())[0]?.card.result).toBe("white");
  await table.open("train");
  await page.locator('[data-insight="sides"] summary').waitFor();
  await enlargeText(page);
  expect(await page.evaluate(overflowing)).toEqual([]);
});

test("New game shows the handicap and a level's grade, and that there is more below", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await table.open("shogi");
  await table.button("New game").tap();
  await expect(page.locator(".chosen-level")).toContainText("perhaps 22 kyu to 18 kyu");
  const foot = page.locator(".new-game .choices");
  const { y, height } = await page.locator('[name="handicap"]').boundingBox();
  expect(y + height).toBeLessThan((await foot.boundingBox()).y);
  await expect(foot).toHaveCSS("box-shadow", /-14px/);
  await page.locator(".new-game").evaluate((dialog) => dialog.scrollTo(0, dialog.scrollHeight));
  await expect(foot).not.toHaveCSS("box-shadow", /-14px/);
});

test("with large text a lesson's answer comes into sight below the board", async ({ page, table }) => {
  await table.open("learn/chess?lesson=endings&step=1");
  await enlargeText(page);
  await table.button("Black wins").tap();
  await expect(page.locator('[data-action="onward"]')).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await page.locator(".slab").boundingBox();
  expect((await page.locator(".response").boundingBox()).y).toBeGreaterThan(y + height);
});

test("two buttons leave the status its width", async ({ page, table }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`ja/analysis#sfen=${PROBLEM}`);
  await expect(table.headline).toHaveText("1手詰");
  await table.play("G*4b", "tap");
  await expect(page.locator(".status .button:visible")).toHaveCount(2);
  expect((await table.detail.boundingBox()).width).toBeGreaterThan(250);
});
