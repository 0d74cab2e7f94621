/** The Share dialog: links, snippets and pictures; and games and problems on paper. */

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { MARKUP, MATE_IN_3, STUDY, test } from "./blog.js";
import { file, Shelf } from "./shelf.js";
import { expect, PHONE } from "./table.js";

const GAME = "The whole game, with variations and comments";
/** As the first release with such links wrote it. It must always open. */
const FIRST_LINK =
  "analysis#packed=1.eJxtT7uKwkAU7ecrLgPKWigZRXxgbERslxVsYoqYjHEwmYHJZFkIKbRbrIxgZ-2HpTF_4YyNiMJtzuOew3EWnmQeV4CTjQgZdpEzp1xRwNWluB3_DTETBo9YHEIiffsPBKdSCmkvcSD8NNb-lmIqojZZ4rH5mP5SEzmJ0hVwFm6UIX9okkaaJU1LQ0Ra8N3srSFzajRWYA0tfV03R9mHprciPIY63K5FtTuV-6I6H8rdsdwfcmib2E6AnrFkSCw3h6-H0g9eCwdayebKU8wHKcQ2b0DH-Npr9OIj2qcHsJAnoAegO1tGZ4Ez";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const status = (page) => page.getByRole("dialog").getByRole("status");

async function copied(table, name) {
  await table.button(`Copy ${name}`).click();
  await expect(status(table.page)).toHaveText(`Copied: ${name}.`);
  return table.page.evaluate(() => navigator.clipboard.readText());
}

/** Presses the open dialog's Print, and gives the number of pages of A4. The page is left as it prints. */
async function print(page) {
  await page.evaluate(() => {
    globalThis.print = () => {};
  });
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await expect(status(page)).toContainText("ready to print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body > :visible")).toHaveClass(["printout"]);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf).toMatch(/MediaBox \[0 0 59[45][.\d]* 84[12]/);
  return pdf.match(/\/Type \/Page\b/g).length;
}

test("a link holds the whole game, and replaces nothing", { tag: "@journey" }, async ({
  page,
  table,
  desk,
}) => {
  await desk.open(STUDY);
  await desk.press("ArrowRight");
  await desk.comment.fill("Shared {as} it was\n矢倉");
  await table.button("Share").click();
  await page.getByLabel("Open the game at this move").check();
  const link = await copied(table, GAME);
  expect(link).toMatch(/#packed=1\.[\w-]+z&ply=1$/);
  await table.button("Close").click();
  await desk.comment.fill("Mine");

  await page.goto(link);
  await expect(desk.comment).toHaveValue("Shared {as} it was\n矢倉");
  await expect(desk.moves).toHaveText(["P-7f", "P-3d", "P-8d", "P-2f", /resign/]);
  await expect(page.locator('[data-seat="top"]')).toContainText(MARKUP);
  const comments = (await table.library()).map(({ body }) => body.notebook.entries[1].comment);
  expect(comments.sort()).toEqual(["Mine", "Shared {as} it was\n矢倉"]);
});

test("a link to a whole problem keeps its answer hidden through a reload", async ({ page, table, desk }) => {
  await desk.open("position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*5b");
  await table.button("Share").click();
  await page.goto(await copied(table, GAME));
  await expect(table.headline).toHaveText("Mate in 1");
  await page.reload();
  await expect(table.headline).toHaveText("Mate in 1");
  await expect(desk.tree).toBeHidden();

  await page.goto("analysis#sfen=startpos");
  await expect(table.headline).toHaveText("Black to move");
  await page.goBack();
  await expect(table.headline).toHaveText("Mate in 1");
});

test("Back returns to a linked position, and a reload to its editor", async ({ page, table, desk }) => {
  await page.goto("analysis#sfen=4k4/9/4P4/9/9/9/9/9/9_b_G2r2b3g4s4n4l17p_1");
  await expect(table.headline).toHaveText("Mate in 1");
  await desk.page.goto("analysis#sfen=startpos");
  await expect(table.square("2h")).toHaveAccessibleName(/rook/);
  await page.goBack();
  await expect(table.headline).toHaveText("Mate in 1");
  await table.button("Answer").click();
  await table.button("Set up").click();
  await page.reload();
  await expect(table.headline).toHaveText("Set up a position");
  await expect(table.square("5c")).toHaveAccessibleName(/pawn/);
  await expect(table.button("Back")).toBeVisible();
});

test("an old link opens, pasted too, and a damaged or swollen one is refused", async ({
  page,
  table,
  desk,
}) => {
  await desk.open(`https://example.org/${FIRST_LINK}.`);
  await expect(desk.moves).toHaveText(["P-7f", "P-3d", "P-8d", "P-2f", /resign/]);
  const swollen = deflateSync(Buffer.alloc(64 << 20, " ")).toString("base64url");
  for (const [link, fault] of [
    [FIRST_LINK.slice(0, -1), "cut short"],
    [FIRST_LINK.slice(0, 60), "cut short"],
    ["analysis#packed=", "cut short"],
    [`analysis#packed=1.${swollen}z`, "at most 4 MiB"],
  ]) {
    await page.goto("./");
    await page.goto(link);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(fault);
  }
  expect(await table.library()).toHaveLength(1);
});

test("both snippets work on another site, of a game and of a problem", async ({
  page,
  table,
  desk,
  blog,
}) => {
  const snippets = async () => [
    await copied(table, "With a script"),
    await copied(table, "In a frame, where scripts are not allowed"),
  ];
  await desk.open(STUDY);
  await table.button("Share").click();
  await expect(page.getByText("work only on this computer.")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const games = await snippets();
  await desk.open(`position sfen ${MATE_IN_3} moves 1f5b+`);
  await expect(desk.moves).toHaveCount(1);
  await table.button("Share").click();
  await page.getByLabel("As a mate problem").check();
  const problems = await snippets();
  expect(problems.join()).not.toContain("B-5b");

  await blog.open(
    [...games, ...problems].map((snippet, index) => `<div id="at${index}">${snippet}</div>`).join(""),
  );
  for (const id of ["#at0", "#at1"]) {
    const viewer = await blog.viewer(id);
    await viewer.button("Next move").click();
    await expect(viewer.detail).toHaveText(`${MARKUP} & 角道を開ける`);
    await expect(viewer.moves).toHaveCount(5);
  }
  for (const id of ["#at2", "#at3"]) await expect((await blog.viewer(id)).headline).toHaveText("Mate in 3");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("pictures are saved once, and the word on them is in sight", { tag: "@journey" }, async ({
    page,
    table,
    desk,
  }) => {
    await page.clock.install();
    await desk.open(STUDY);
    await table.button("Share").tap();
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    for (const name of ["Position as SVG", "Position as PNG", "Game as GIF"]) {
      const saved = () => expect(status(page)).toContainText(`.${name.slice(-3).toLowerCase()}`);
      await table.doubleTap(table.button(name), "tap", saved);
      await expect(status(page)).toBeInViewport({ ratio: 1 });
    }
    await expect
      .poll(() => downloads.map((it) => it.suggestedFilename().slice(-3)))
      .toEqual(["svg", "png", "gif"]);
    const [svg, png, gif] = await Promise.all(downloads.map(async (it) => readFileSync(await it.path())));
    expect(String(svg)).not.toContain("<text");
    expect(PNG.sync.read(png).width).toBeGreaterThan(400);
    expect(gif.toString("latin1", 0, 6)).toBe("GIF89a");
  });

  test("a slow picture says so, and so does one that fails", { tag: "@server" }, async ({
    page,
    table,
    desk,
  }) => {
    await desk.open(STUDY);
    await table.button("Share").tap();
    const { asked, release } = await table.holdCoach();
    for (const _ of [1, 2]) await table.button("Game as GIF").press("Enter");
    await expect(status(page)).toHaveText("Making the GIF…");
    release();
    await expect(status(page)).toContainText("Saved");
    expect(asked.filter((question) => question === "gif")).toHaveLength(1);
    await page.route("**/api/coach/png*", (route) => route.abort());
    await table.button("Position as PNG").tap();
    await expect(status(page)).toContainText("cannot be reached");
  });
});

test.describe("on paper, from the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("a game has its headers, comments, variations and diagrams", async ({ page, table, desk }) => {
    await desk.open(STUDY);
    await table.button("Share").click();
    expect(await print(page)).toBe(1);
    const printout = page.locator(".printout");
    await expect(printout.locator("dl")).toContainText(/Club night.*Result.*resign/);
    await expect(printout.locator("figcaption")).toHaveText(["After move 1", "After move 3"]);
    await expect(printout.locator(".said")).toHaveText([`${MARKUP} & 角道を開ける`, "Static rook"]);
    await expect(printout.locator(".variation .western")).toHaveText(["P-8d"]);
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
    await page.emulateMedia({ media: "screen" });
    await table.button("Close").click();
    await expect(printout).toHaveCount(0);
  });

  test("a handicap is named, and a diagram's ranks go with the notation", async ({ page, table, desk }) => {
    await desk.open("手合割：香落ち\n△３四歩 ▲７六歩");
    await table.choosePieces("One kanji");
    await table.button("Share").click();
    await expect(page.getByRole("dialog").getByText("work only on this computer.")).toBeVisible();
    await print(page);
    await expect(page.locator(".printout dl")).toContainText("HandicapLance · 香落ち");
    const diagram = page.locator(".printout svg").first();
    const game = { variant: "shogi", start: await diagram.locator("title").textContent() };
    const paths = (numerals) =>
      table.ask("diagram", { game, kanji: true, numerals }).then(({ svg }) => svg.match(/(?<= d=")[^"]*/g));
    const printed = await diagram.locator("path").evaluateAll((all) => all.map((it) => it.getAttribute("d")));
    expect(printed).toEqual(await paths(false));
    expect(printed).not.toEqual(await paths(true));
  });

  test("twelve problems take two pages, and their answers a third", { tag: "@journey" }, async ({
    page,
    table,
  }) => {
    await table.open("puzzles?plies=3");
    await table.button("Print").click();
    await page.getByRole("radio", { name: "12" }).check();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await print(page)).toBe(3);
    await expect(page.locator(".questions figcaption").last()).toHaveText("12. Mate in 3Black to move");
    await expect(page.locator(".answers .western")).toHaveCount(36);
    const positions = await page.locator(".questions svg title").allTextContents();
    expect(new Set(positions).size).toBe(12);
  });

  test("a collection is printed without what is no problem", async ({ page, table }) => {
    const shelf = await new Shelf(page).open();
    await shelf.import([file("problems.sfen", `${MATE_IN_3}\n4k4/9/9/9/9/9/9/9/9 b G 1`)]);
    await shelf.press("Solve: problems", shelf.rows.first());
    await table.settled();
    await table.button("Print").click();
    expect(await print(page)).toBe(2);
    await expect(page.locator(".answers .western")).toHaveText(["B-5b+", /x5b/, "S*4b"]);
    await expect(page.locator('.worksheet [role="status"]')).toContainText("no mate was found: 1");
  });
});
