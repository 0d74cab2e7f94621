/** Every board fits its window. */

import { expect, test } from "./table.js";

const FULL_HANDS = {
  animal: "1l1/3/3/1L1 b GECgec 1",
  minishogi: "4k/5/5/5/K4 b RBGSPrbgsp 1",
  shogi: "4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1",
};

const WINDOWS = [
  [360, 560],
  [360, 640],
  [412, 840],
  [667, 340],
  [768, 1024],
  [900, 740],
  [1024, 700],
  [1280, 1100],
  [1920, 1000],
];

for (const [variant, start] of Object.entries(FULL_HANDS)) {
  test(`the ${variant} board and full hands are in view without scrolling`, async ({ page, table }) => {
    await table.resume(variant, { start });
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const outOfView = await page.locator("[data-square], [data-hand], .tools > .tool").evaluateAll((all) =>
        all
          .filter((part) => {
            const box = part.getBoundingClientRect();
            return (
              box.left < 0 ||
              box.top < 0 ||
              box.right > innerWidth ||
              box.bottom > innerHeight ||
              box.width < 20
            );
          })
          .map((part) => part.ariaLabel ?? part.textContent),
      );
      expect(outOfView, `at ${width} by ${height}`).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
    }
  });
}

test("the last move stays in sight when names above the list take its room", async ({ page, table }) => {
  await page.setViewportSize({ width: 1180, height: 680 });
  const moves = "7g7f 8c8d 6g6f 3c3d 2h6h 8d8e 8h7g 5a4b 5i4h 4b3b 4h3h 6a5b 3h2h 7a6b 3i3h 5c5d 6i5h 9c9d";
  await table.resume("shogi", { moves });
  await expect(page.locator(".strategy")).toContainText("Mino");
  await expect(table.moves.last()).toBeInViewport({ ratio: 1 });
});

test("the analysis board's steps are in the window, whatever is said above them", async ({ page, table }) => {
  await page.goto("analysis#review=position sfen 3sks3/9/4S4/9/9/8B/9/9/4K4 b S2p 1 moves 5i4i");
  await table.button("Next fault").waitFor();
  await expect(page.locator(".steps")).toBeInViewport({ ratio: 1 });
});

test("a large window that is nearly square has the panel beside the board", async ({ page, table }) => {
  await page.setViewportSize({ width: 1280, height: 1100 });
  await table.open("analysis");
  const [board, desk] = [
    await page.locator("komadai-board").boundingBox(),
    await page.locator(".desk").boundingBox(),
  ];
  expect(desk.x).toBeGreaterThan(board.x + board.width);
  await expect(page.locator(".tree")).toBeInViewport({ ratio: 1 });
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("the English home page offers Japanese, and not the reverse", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: "日本語で読む" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await expect(page.locator(".language-offer")).toBeHidden();
  });
});

test("on a laptop the list of moves has room for eight whole rows, and cuts none", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  const moves = `7g7f 3c3d 2g2f 4c4d 3i4h 8b4b 5i6h 5a6b 6h7h 6b7b 5g5f 7b8b 4i5h 7a7b 2f2e 2b3c
    9g9f 9c9d 3g3f 3a3b 7i6h 4a5b 6h5g 3b4c 3f3e 3d3e 5g4f 4d4e`;
  await table.resume("shogi", { moves: moves.replace(/\s+/g, " ") });
  await expect(page.locator(".strategy")).toContainText("Mino");
  const shares = () =>
    page.locator('.move-list [data-side="black"]').evaluateAll((rows) => {
      const list = rows[0].parentElement.getBoundingClientRect();
      const boxes = rows.map((row) => row.getBoundingClientRect());
      const seen = boxes.map(
        ({ top, bottom, height }) => (Math.min(bottom, list.bottom) - Math.max(top, list.top)) / height,
      );
      return seen.filter((share) => share > 0.1).map((share) => (share > 0.9 ? "whole" : "cut"));
    });
  await expect.poll(shares).not.toContain("cut");
  expect((await shares()).length).toBeGreaterThanOrEqual(8);
});
