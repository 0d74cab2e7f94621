import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { komadai } from "./program.js";
import { expect, PHONE, test } from "./table.js";

const convert = (file, format) => komadai("convert", file, "--to", format);

async function download(table, format) {
  await table.page.getByLabel("Format").selectOption(format);
  const started = table.page.waitForEvent("download");
  await table.button("Download").click();
  return started;
}

const GAMES = {
  shogi: ["7g7f 3c3d 8h2b+ 3a2b B*5e", 10],
  minishogi: ["5d5c 1b1c 1e1c", 8],
  animal: ["2c2b 3a3b 2b2a+", 8],
};

for (const [variant, [moves, count]] of Object.entries(GAMES)) {
  test(`a game of ${variant} downloads in each format, and reads back`, async ({ page, table }) => {
    await table.resume(variant, { moves });
    await table.button("Download or copy").click();
    const formats = await page
      .locator('[name="format"] option')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(formats).toHaveLength(count);
    const positions = new Set();
    for (const format of formats) {
      const file = await download(table, format);
      expect(file.suggestedFilename()).toMatch(
        new RegExp(
          `^${variant}-Player-1-vs-Player-2-[\\da-f]{8}\\.${format === "western" ? "txt" : format}$`,
        ),
      );
      positions.add(convert(await file.path(), "sfen"));
      if (!["sfen", "bod"].includes(format))
        expect(convert(await file.path(), "usi")).toContain(`moves ${moves}\n`);
    }
    expect(positions.size).toBe(1);
  });
}

test("a game against the computer keeps its players, date, times and result in each download", {
  tag: "@journey",
}, async ({ page, table }) => {
  await table.store("name", '{"version":1,"name":"José"}');
  await table.open("shogi");
  await table.play("7g7f");
  await page.reload();
  await table.settled();
  await table.play("2g2f");
  await table.button("Undo").click();
  await table.settled();
  await table.button("Download or copy").click();
  const file = await download(table, "kif");
  expect(file.suggestedFilename()).toMatch(/^shogi-\d{4}-\d\d-\d\d-\d{6}-José-vs-Komadai-level-1\.kifu$/);
  const text = readFileSync(await file.path(), "utf8");
  expect(text).toMatch(
    /開始日時：\d{4}\/\d\d\/\d\d [\d:]{8}\n持ち時間：無制限\n先手：José\n後手：Komadai level 1\n/,
  );
  const [mainLine, takenBack] = text.split("変化：");
  expect(takenBack).toContain("２六歩");
  expect(mainLine.match(/^ +\d+ .*[^断 ] *\( *\d+:\d\d\/[\d:]{8}\)$/gm)).toHaveLength(2);
});

test("resigning while the computer thinks is a loss in every format", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await table.resume("shogi", { computer: "white" });
  await page.route("**/coach/turn?*", () => {});
  for (const square of ["7g", "7f"]) await table.square(square).click();
  await expect(table.headline).toHaveText("The computer is thinking…");
  await table.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await table.button("Download or copy").click();
  for (const format of ["kif", "ki2", "csa", "jkf", "western"]) {
    const { games } = JSON.parse(komadai("info", await (await download(table, format)).path(), "--json"));
    expect(games[0].outcome, format).toEqual({ winner: "white", reason: "resignation" });
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a finished game is copied with its result, and a loss is named", async ({ page, table }) => {
    await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white", level: 2 });
    await table.button("Resign").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();
    await table.button("Download or copy").tap();
    const [dialog, clipboard] = [
      page.getByRole("dialog"),
      () => page.evaluate(() => navigator.clipboard.readText()),
    ];
    await table.button("Copy").tap();
    await expect(dialog.getByRole("status")).toHaveText("Copied.");
    expect(await clipboard()).toMatch(/後手：Komadai level 2\n.*3 投了[^\n]*\nまで2手で後手の勝ち/s);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.getByLabel("Format").selectOption("usi");
    await expect(dialog.getByRole("status")).toHaveText(
      "This format cannot hold headers, move times, or how the game ended.",
    );
    // As on a page served over plain HTTP.
    await page.evaluate(() => Object.assign(navigator.clipboard, { writeText: undefined }));
    await table.button("Copy").tap();
    await expect.poll(clipboard).toBe("position startpos moves 7g7f 3c3d\n");
  });
});

test("an absent server is named, and nothing stale is offered", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await table.resume("shogi", { moves: "7g7f" });
  await table.button("Download or copy").click();
  await expect(page.getByLabel("The record")).toHaveValue(/７六歩/);
  await page.route("**/coach/save?*", (route) => route.abort());
  await page.getByLabel("Format").selectOption("csa");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("cannot be reached");
  await expect(page.getByLabel("The record")).toHaveValue("");
  await expect(table.button("Download")).toBeDisabled();
});
