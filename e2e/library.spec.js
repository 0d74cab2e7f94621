/** The library's page: finding, changing, importing and exporting games; and the home page's offer. */

import { csa, file, Shelf, test } from "./shelf.js";
import { expect, PHONE } from "./table.js";
import { unzip, zip } from "./zip.js";

const THREE = [
  file("a.csa", csa("Black A", "ホワイト 一", { opening: "mino", day: "2024/12/05" })),
  file("b.csa", csa("Black B", "<i>White</i>")),
  file("c.csa", csa("Black C", "White C", { day: "2023/06/01", end: "" })),
];
const [A, B, C] = ["Black A vs ホワイト 一", "Black B vs <i>White</i>", "Black C vs White C"];

const many = (count) =>
  file("many.csa", Array.from({ length: count }, (_, it) => csa(`No. ${it}`, "White")).join("/\n"));

test("games are played, imported, found, resumed and reviewed @journey", async ({ page, table, shelf }) => {
  await table.resume("minishogi");
  await table.play("5d5c 1b1c");
  await page.getByRole("link", { name: "My games" }).click();
  await expect(shelf.rows).toHaveText([/Player 1 vs Player 2.*Minishogi · On one screen · 2 moves/]);
  await shelf.import(THREE, "Added 3 games.");
  await expect(shelf.row(A)).toContainText(/White won.*Dec 5, 2024 · Imported · 18 moves.*Mino/);
  await expect(shelf.row(A).locator(".diagram use")).toHaveCount(40);

  await page.getByRole("combobox", { name: "Game", exact: true }).selectOption({ label: "Minishogi" });
  await expect(shelf.titles).toHaveText(["Player 1 vs Player 2"]);
  await shelf.press("Clear filters");
  await page.getByRole("searchbox").fill("black a mino");
  await expect(shelf.titles).toHaveText([A]);
  await shelf.rows.getByRole("link", { name: /^Review/ }).click();
  await expect(page.locator(".tree .western").first()).toHaveText("P-7f");
  await page.goBack();
  await expect(shelf.titles).toHaveText([A]);

  await shelf.press("Clear filters");
  await shelf.row(C).getByRole("link", { name: /^Play/ }).click();
  await expect(table.moves).toHaveCount(3);

  await page.goto("./");
  await page.locator(".under-way li", { hasText: "Minishogi" }).click();
  await expect(table.moves).toHaveCount(2);

  await shelf.open();
  await shelf.importBackup(await shelf.exportProfile(), "Added 4 games", "Make a new profile");
  await shelf.press("Switch to From a backup");
  await expect(page.locator(".profile-badge")).toContainText("From a backup");
  await expect(shelf.rows).toHaveCount(4);
});

test("in Japanese the winner of a handicap game is 下手 or 上手", async ({ page, shelf }) => {
  await shelf.open();
  await shelf.import([file("a.kif", "手合割：角落ち\n1 ３四歩(33)\n2 投了\n")]);
  await page.goto("ja/games");
  await expect(shelf.rows).toContainText(["上手の勝ち"]);
});

test("search forgives case, width and kana, and filters are kept in the address", async ({ page, shelf }) => {
  await shelf.open();
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
  await shelf.import(THREE);
  await expect(shelf.titles).toHaveText([A, B, C]);
  for (const [text, titles] of [
    ["ＢＬＡＣＫＢ", [B]],
    ["ﾎﾜｲﾄ一", [A]],
    ["ほわいと", [A]],
    ["2025-1-31", [B]],
    ["2023年6月", [C]],
    ["MINO", [A]],
    ["nobody", []],
  ]) {
    await page.getByRole("searchbox").fill(text);
    await expect(shelf.titles).toHaveText(titles);
  }
  await expect(page.getByText("No game matches.")).toBeVisible();
  for (const [name, label, titles] of [
    ["How it was played", "By link", []],
    ["Result", "Unfinished", [C]],
    ["Result", "First player won", [B]],
    ["Opening or castle", "Mino", [A]],
  ]) {
    await shelf.press("Clear filters");
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
    await expect(shelf.titles).toHaveText(titles);
  }
  await page.reload();
  await expect(page.locator(".count")).toHaveText("1 of 3 games");
  await expect(page.locator('[name="opening"] :checked')).toHaveText("Mino");
  await shelf.open("games?sort=oldest");
  await expect(shelf.titles).toHaveText([C, A, B]);
});

test("a selection reaches across pages, and never to what a filter hides", async ({ page, shelf }) => {
  await shelf.open();
  await shelf.import([many(60), THREE[0]], "Added 61 games.");
  await expect(shelf.rows).toHaveCount(24);
  await shelf.press("Last page");
  await expect(shelf.titles.last()).toHaveText(A);
  await page.getByLabel("Select all").check();
  await page.getByRole("searchbox").fill("no.");
  await expect(page.getByLabel("Select all that match")).toBeChecked();
  await shelf.press("Delete", page.locator(".selection"));
  await expect(page.locator(".toast")).toContainText("Moved 60 games to the bin.");
  await shelf.open();
  await expect(shelf.titles).toHaveText([A]);
});

test("games are renamed, tagged and deleted with a way back, and another tab follows", async ({
  context,
  page,
  shelf,
}) => {
  await shelf.open();
  const other = await new Shelf(await context.newPage()).open();
  await shelf.import(THREE);
  await shelf.press(`Name or tag: ${A}`);
  await page.getByRole("textbox", { name: "Title" }).fill("The final");
  await page.getByLabel("New tags").fill("club、 to study");
  await shelf.press("Save");
  await expect(other.row("The final").locator(".tag")).toHaveText(["club", "to study"]);

  await page.getByLabel("Select all").check();
  await shelf.press("Name or tag", page.locator(".selection"));
  await page.getByRole("checkbox", { name: "club" }).press("Space");
  await shelf.press("Save");
  await expect(shelf.rows.locator(".tag")).toHaveText(["club", "to study", "club", "club"]);
  await expect(shelf.titles).toHaveText(["The final", B, C]);
  await shelf.press("Undo");
  await expect(shelf.rows.locator(".tag")).toHaveCount(2);
  await shelf.press("to study");
  await expect(shelf.titles).toHaveText(["The final"]);
  await shelf.press("Clear filters");

  await shelf.press(`Delete: ${B}`);
  await expect(other.titles).toHaveText(["The final", C]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(other.rows).toHaveCount(3);

  for (const name of [B, C]) {
    await shelf.press(`Delete: ${name}`);
    // Until then the focus may yet go to Undo, and take the next key with it.
    await expect(shelf.row(name)).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Undo" })).toBeFocused();
  }
  await shelf.press("Bin (2)");
  await shelf.press("Empty the bin");
  await shelf.press("Cancel");
  await shelf.press("Empty the bin");
  // What is restored elsewhere while the question is open is no longer in the bin.
  await other.open("games?bin=1");
  await other.press(`Restore: ${C}`);
  await expect(other.titles).toHaveText([B]);
  await shelf.press("Delete for good", page.getByRole("dialog"));
  await expect(page.locator(".toast")).toContainText("Deleted 1 game for good.");
  await shelf.press("Back to my games");
  await expect(shelf.titles).toHaveText(["The final", C]);
});

test("naming a game that another tab is playing makes no second version", async ({ context, table }) => {
  await table.resume("shogi", { moves: "7g7f" });
  const shelf = await new Shelf(await context.newPage()).open();
  await shelf.press(/^Name or tag:/);
  await shelf.page.getByRole("textbox", { name: "Title" }).fill("Sunday");
  await table.play("3c3d");
  await shelf.press("Save");
  await expect(shelf.rows).toHaveText([/Sunday.*2 moves/]);
  await table.play("2g2f");
  await expect(shelf.rows).toHaveText([/Sunday.*3 moves/]);
});

test("files, zips, drops and pastes import once, and what is refused is named", async ({ page, shelf }) => {
  await shelf.open();
  const broken = csa("Black D", "White D").replace("-3334FU", "-3334XX");
  const files = [
    file("two.csa", [THREE[0].buffer, broken, THREE[1].buffer].join("/\n")),
    file(
      "more.zip",
      zip([
        ["b.csa", THREE[1].buffer],
        ["c.csa", THREE[2].buffer],
        ["notes.txt", "milk, eggs"],
      ]),
    ),
  ];
  await shelf.press("Import games");
  await page.getByLabel("Choose files").setInputFiles(files);
  await expect(shelf.report).toContainText("Added 3 games. You already had 1 game.");
  await expect(shelf.report.getByRole("listitem")).toHaveText([
    /^two.csa, game 2: \w/,
    /^more.zip\/notes.txt: \w/,
  ]);
  await shelf.press("Close");
  await shelf.import(files, "Added 0 games. You already had 4 games.");

  for (const type of ["drop", "paste"]) {
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "dropped.csa"));
        else data.setData("text/plain", text);
        const Kind = type === "drop" ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(
          new Kind(type, { dataTransfer: data, clipboardData: data, bubbles: true }),
        );
      },
      [type, csa(`By ${type}`, "White")],
    );
    await expect(shelf.titles.first()).toHaveText(`By ${type} vs White`);
    await shelf.press("Close");
  }
  await shelf.press("Import games");
  await page.getByLabel("Or paste a record").fill("position startpos moves 5g5f");
  await shelf.press("Import");
  await expect(shelf.rows).toHaveCount(6);
});

test("one game exports as its file and several as a zip, with what is lost", async ({
  page,
  table,
  shelf,
}) => {
  await table.resume("animal", { moves: "2c2b" });
  await shelf.open();
  await shelf.import(THREE);
  const [dialog, status] = [page.getByRole("dialog"), page.getByRole("dialog").getByRole("status")];
  await shelf.press(`Export: ${B}`);
  await page.getByLabel("Format").selectOption("usi");
  const one = await shelf.download("Download");
  expect([one.name, String(one.bytes)]).toEqual([
    expect.stringMatching(/\.usi$/),
    expect.stringContaining("7g7f 3c3d 2g2f"),
  ]);
  await expect(status).toContainText("Exported 1 game. This format cannot hold");
  await shelf.press("Close");

  await page.getByLabel("Select all").check();
  await shelf.press("Export", page.locator(".selection"));
  await page.getByLabel("Format").selectOption("csa");
  const all = await shelf.download("Download");
  await expect(status).toContainText("Exported 3 games.");
  await expect(dialog.getByRole("listitem")).toHaveText([/^Player 1 vs Player 2: \w/]);
  expect(unzip(all.bytes).map((it) => String(it).match(/N\+(.*)/)[1])).toEqual([
    "Black A",
    "Black B",
    "Black C",
  ]);
  await shelf.press("Close");
  await shelf.import(file(all.name, all.bytes), "Added 0 games. You already had 3 games.");
});

test("a full storage is said at once, with how many were stored and a way to save", async ({
  page,
  shelf,
}) => {
  await shelf.open();
  await shelf.fillAfter(260);
  await page.locator('.importing [type="file"]').setInputFiles(many(300));
  await expect(shelf.report).toContainText(/storage is full.*Added 250 games/);
  const { bytes } = await shelf.download("Export a backup", page.getByRole("dialog"));
  expect(String(bytes)).toContain('{"end":250}');
  await shelf.press("Delete: No. 0 vs White");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await shelf.open();
  await shelf.import(many(300), "Added 50 games. You already had 250 games.");
});

test("a library that is refused says so, and the browser can be asked to keep one", async ({
  page,
  shelf,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    StorageManager.prototype.persist = async () => true;
  });
  await shelf.open();
  await expect(page.getByRole("alert")).toContainText("will not open your games");
  await expect(page.locator(".persistence")).toContainText("may clear your games");
  await shelf.press("Ask it to keep them");
  await expect(page.locator(".persistence")).toContainText("has agreed");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the home page offers unfinished games in the first screen", async ({ page, table, shelf }) => {
    await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white" });
    await table.resume("minishogi", { moves: "5d5c" });
    await table.resume("animal", { moves: "2c2b 3a3b 2b2a+" });
    await shelf.open();
    await shelf.import(THREE);
    await page.goto("./");
    const offers = page.locator(".under-way li");
    await expect(offers).toHaveText([/White to move.*Minishogi/, /Your move.*Shogi · 2 moves/]);
    await expect(offers.last()).toBeInViewport({ ratio: 1 });
    await shelf.expectAccessible();
    await page.getByRole("button", { name: "More" }).tap();
    await page.getByRole("link", { name: "My games", exact: true }).tap();
    await expect(shelf.rows).toHaveCount(6);
  });

  for (const [folder, colorScheme] of [
    ["./", "light"],
    ["ja/", "dark"],
  ]) {
    test(`axe finds nothing in the list or its dialogs, in ${folder}`, async ({ page, shelf }) => {
      await page.emulateMedia({ colorScheme });
      await shelf.open(`${folder}games?sort=newest`);
      await page.locator('.importing [type="file"]').setInputFiles([...THREE, file("x", "x")]);
      await shelf.report.getByRole("listitem").waitFor();
      await shelf.expectAccessible();
      await page.keyboard.press("Escape");
      await shelf.rows.locator('[data-action="delete"]').first().press("Enter");
      await page.locator(".summary input").check();
      await shelf.expectAccessible();
      for (const opener of [
        '.selection [data-action="edit"]',
        '.selection [data-action="export"]',
        ".profile-badge",
      ]) {
        await page.locator(opener).press("Enter");
        await page.getByRole("dialog").waitFor();
        await shelf.expectAccessible();
        await page.keyboard.press("Escape");
      }
    });
  }
});

test("the names that a game was given follow the page's language, and are stored as they were", async ({
  page,
  table,
  shelf,
}) => {
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white", level: 3 });
  await shelf.open(`ja/games?${new URLSearchParams({ q: "レベル3" })}`);
  await expect(shelf.titles).toHaveText(["プレイヤー 対 Komadai レベル3"]);
  const [{ card }] = await table.library();
  await table.open(`ja/analysis?game=${card.id}`);
  await expect(page.locator('[data-seat="top"] .nameplate')).toContainText("Komadai レベル3");
  await expect(page.locator('.headers [name="先手"]')).toHaveValue("プレイヤー");
  expect((await table.library())[0].card).toMatchObject({ black: "Player", white: "Komadai level 3" });
});

for (const folder of ["", "ja/"]) {
  test(`the miniature of a game outside the ladder needs no font in ./${folder} @family`, async ({
    table,
    shelf,
  }) => {
    await table.resume("gorogoro", { moves: "3d3c" });
    await shelf.open(`${folder}games`);
    await expect(shelf.rows.locator("path.inscription[d^=M]")).toHaveCount(15);
    await expect(shelf.rows.locator("text")).toHaveCount(0);
  });
}

test("a record with no players goes by its file, and is found by that or by its handicap", async ({
  page,
  shelf,
}) => {
  await shelf.open();
  await shelf.import([file("lesson 3.kifu", "手合割：香落ち\n手数----指手--\n1 ３四歩(33)\n"), ...THREE]);
  for (const words of ["lesson", "香落ち"]) {
    await page.getByRole("searchbox").fill(words);
    await expect(shelf.rows).toHaveText([/^lesson 3.*Lance · 香落ち/]);
  }
});
