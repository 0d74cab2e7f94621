import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { exchange, visitor } from "./friends.js";
import { expect, PHONE, test } from "./table.js";

const inDialog = ({ page }, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const names = ({ page }) => page.locator(".standings tbody th");
const shapes = ({ page }) => page.locator(".sketch > :not(.unfinished)");

async function expectAccessible({ page }) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

async function openRoom({ page }, variant, system = "swiss") {
  await page.goto("/club");
  await page.getByLabel("Name of the room").fill("Friday <b>");
  await page.locator('[name="variant"]').selectOption(variant);
  await page.getByLabel("Pairings").selectOption(system);
  await page.getByLabel("Give handicaps by grade").check();
  await page.getByRole("button", { name: "Make the room" }).click();
  await expect(page.getByLabel("Link to this room")).toHaveValue(/\/club\/\w{24}$/);
  return page.getByLabel("Link to this room").inputValue();
}

async function enter(browser, link, name, options) {
  const player = await visitor(browser, options);
  await player.page.goto(link);
  await player.page.getByLabel("Your name").fill(name);
  await player.button("Join the room").click();
  await expect(player.page.locator(".situation")).toContainText(name);
  return player;
}

async function addPlayer(host, name) {
  await host.button("Add a player").click();
  await host.page.getByRole("dialog").getByLabel("Name").fill(name);
  await inDialog(host, "Add a player").click();
  await expect(host.page.getByRole("dialog")).toBeHidden();
}

test("a host runs two rounds, with a wooden board, a correction and a challenge", async ({
  browser,
  page,
  table: host,
}) => {
  const link = await openRoom(host, "animal", "round_robin");
  const [aoba, sora] = [await enter(browser, link, "Aoba"), await enter(browser, link, "=Sora", PHONE)];
  await sora.page.reload();
  await expect(sora.page.locator(".situation")).toContainText("You are in, as =Sora");
  await host.button("Add a player").click();
  await page.getByRole("dialog").getByLabel("Name").fill("aoba");
  await inDialog(host, "Add a player").click();
  await expect(page.getByRole("dialog")).toContainText("someone in the room has that name");
  await page.getByRole("dialog").getByLabel("Name").fill("Wood");
  await inDialog(host, "Add a player").click();
  await expect(names(sora)).toHaveText(["Aoba", "=Sora", "Woodno device"]);
  await expect(sora.page.locator('[data-do="challenge"]')).toHaveCount(1);

  await host.button("Start round 1").click();
  await expect(sora.headline).toHaveText("Play on a real board");
  await expect(sora.detail).toHaveText("Wood has no device. Tell the host the result.");
  await expect(sora.page.locator("komadai-board")).toHaveClass(/locked/);
  await expect(sora.page).not.toHaveTitle(/Your move/);
  await expect(aoba.page.locator(".situation")).toContainText("you have no game");
  for (const person of [host, aoba]) await expectAccessible(person);
  await host.button("Start round 2").click();
  await expect(page.locator(".banner")).toContainText("has no result yet");
  await page.locator('.boards [data-do="result"]').click();
  await inDialog(host, "Wood won").click();
  await expect(sora.detail).toHaveText("The host gave the game to Blue.");
  await page.locator('.rounds [data-do="result"]').click();
  await inDialog(host, "=Sora won").click();
  await expect(page.locator(".standings tbody tr").first()).toContainText("=Sora");
  await expect(sora.headline).toHaveText("You win!");

  // Sora is still looking at the finished game.
  await aoba.button("Challenge =Sora").click();
  await expect(sora.page.locator(".banner")).toContainText("Aoba challenges you.");
  await sora.button("Go there").click();
  await sora.button("Accept").click();
  await exchange([aoba], "2c2b");
  await expect(page.locator(".boards .has-move")).toHaveText("=Sora");
  await exchange([sora, aoba], "3a3b 2b2a+");
  await expect(sora.headline).toHaveText("Aoba wins");
  await expect(aoba.button("Back to the room")).toBeVisible();

  await host.button("Edit Wood").click();
  await inDialog(host, "Remove from the room").click();
  await inDialog(host, "Remove").click();
  await expect(names(host)).toHaveCount(2);
  await aoba.open("puzzles/animal");
  await host.button("Start round 2").click();
  for (const player of [aoba, sora]) await expect(player.headline).toHaveText(/Your move|to move/);
  await host.button("Projector").click();
  await expect(page.locator(".boards li")).toBeInViewport({ ratio: 1 });
  await host.button("Leave the projector view").click();

  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Standings as CSV" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(",'=Sora,,1.0,");
  await aoba.page.goto("/games");
  await expect(aoba.page.locator(".game")).toHaveCount(2);
  await page.goto("/club");
  await expect(page.locator(".your-rooms b")).toHaveText(["Friday <b>"]);
});

test("a teacher shows a board, sets problems and sees who has solved them", async ({
  browser,
  page,
  table: host,
}) => {
  const pupil = await enter(browser, await openRoom(host, "shogi"), "Aoba", PHONE);
  await host.button("Show a board").click();
  await host.settled();
  await host.play("7g7f 3c3d");
  await expect(pupil.square("3d")).toHaveAccessibleName(/pawn/);
  await page.locator('[data-action="previous"]').click();
  await expect(pupil.square("3d")).toHaveAccessibleName(/empty/);
  await expect(pupil.page.locator("komadai-board")).toBeInViewport({ ratio: 1 });
  await host.square("2h").hover();
  await page.mouse.down({ button: "right" });
  await host.square("2c").hover();
  await page.mouse.up({ button: "right" });
  await host.square("5e").click({ button: "right", modifiers: ["Shift"] });
  await expect(shapes(pupil)).toHaveCount(2);
  await pupil.square("5e").tap();
  await expect(shapes(pupil).last()).toHaveAttribute("data-ink", "red");
  await page.reload();
  await expect(host.headline).toHaveText("Everyone sees this");
  await expect(shapes(host)).toHaveCount(2);
  await host.square("5e").click();
  await expect(shapes(pupil)).toHaveCount(0);
  await expectAccessible(host);

  await host.button("Everyone sees this board").click();
  await expect(pupil.page.locator("komadai-board")).toBeHidden();
  await host.settled();
  await host.play("8c8d");
  await host.button("Send, with the last move as the answer").click();
  await expect(pupil.headline).toHaveText("Find the move");
  await pupil.settled();
  await pupil.play("3c3d");
  await expect(page.locator(".solvers tbody td")).toHaveText(["✗"]);
  await pupil.button("Try again").click();
  await pupil.play("8c8d");
  await expect(page.locator(".solvers tbody td")).toHaveText(["(✓)"]);

  await host.button("Set a problem").click();
  await host.button("Open").click();
  await page.getByRole("dialog").locator("textarea").fill("4k4/9/4P4/9/9/9/9/9/9 b G 1");
  await inDialog(host, "Open").click();
  await expect(host.square("5c")).toHaveAccessibleName(/Black pawn/);
  await host.button("Send as a mate problem").click();
  await expect(pupil.headline).toHaveText("Mate in 1");
  await pupil.settled();
  await pupil.play("G*5b");
  await expect(page.locator(".solvers .tally")).toHaveText("Solved all: 1 of 1");
  await expect(page.locator(".solvers tbody td")).toHaveText(["(✓)", "✓"]);
  await host.button("Put problem 2 on the board").click();
  await expect(host.square("5c")).toHaveAccessibleName(/Black pawn/);

  await host.button("Send puzzles").click();
  await inDialog(host, "Send").click();
  await expect(pupil.page.locator(".problems button")).toHaveCount(7);
  await host.button("Send puzzles").click();
  await inDialog(host, "Send").click();
  await expect(pupil.page.locator(".problems button")).toHaveCount(12);
  await expect(pupil.page.locator(".problems [aria-current]")).toHaveText("3");
  await expectAccessible(pupil);
  await host.button("Stop taking answers").click();
  await expect(pupil.page.locator("komadai-board")).toBeHidden();
});

test("grades bring a handicap, a lost device is replaced, and a live game is shown", async ({
  browser,
  page,
  table: host,
}) => {
  const link = await openRoom(host, "shogi");
  const [aoba, sora] = [await enter(browser, link, "Aoba"), await enter(browser, link, "Sora")];
  for (const [name, grade] of [
    ["Aoba", "1 dan"],
    ["Sora", "3 kyu"],
  ]) {
    await host.button(`Edit ${name}`).click();
    await page.getByRole("dialog").getByLabel("Grade").selectOption({ label: grade });
    await inDialog(host, "Save").click();
  }
  await expect(names(host)).toHaveText([/1 dan/, /3 kyu/]);
  await host.button("Start round 1").click();
  await expect(sora.page.locator(".handicap")).toContainText("Bishop");

  await host.button("Edit Aoba").click();
  await inDialog(host, "New link for a lost device").click();
  await inDialog(host, "Make the link").click();
  await expect(page.getByLabel("Private link")).toHaveValue(/#seat=/);
  const spare = await visitor(browser);
  await spare.page.goto(await page.getByLabel("Private link").inputValue());
  await inDialog(host, "Close").click();
  await spare.button("Yes, it is mine").click();
  await expect(aoba.detail).toHaveText("You are watching.");

  await host.button("Show Sora – Aoba to everyone").click();
  await exchange([spare, sora], "7a6b 7g7f");
  await expect(host.square("7f")).toHaveAccessibleName(/pawn/);
  await host.square("5e").click({ button: "right" });
  const guest = await visitor(browser);
  await guest.page.goto(link.replace("/club", "/ja/club"));
  await expect(guest.page.locator(".nameplate")).toHaveText([/上手.*Aoba/, /下手.*Sora/]);
  await expect(shapes(guest)).toHaveCount(1);
  await exchange([spare], "5c5d");
  for (const person of [host, guest]) await expect(shapes(person)).toHaveCount(0);
  await page.locator('.boards [data-do="result"]').click();
  await inDialog(host, "Aoba won").click();
  await expect(guest.page.locator(".boards .result")).toHaveText("Aobaの勝ち");
  await expect(guest.page.locator(".rounds li b")).toHaveText("×–○");

  await host.button("Settings").click();
  await inDialog(host, "Delete the room").click();
  await inDialog(host, "Delete").click();
  await expect(page).toHaveURL(/\/club$/);
  expect((await page.goto(link)).status()).toBe(404);
});

test("everyone has met everyone only if those who sit out have too", async ({
  browser,
  page,
  table: host,
}) => {
  const link = await openRoom(host, "animal");
  const late = await enter(browser, link, "Aoba");
  await late.button("Sit out").click();
  await expect(names(host)).toHaveText([/sitting out/]);
  for (const name of ["Sora", "Umi"]) await addPlayer(host, name);
  await host.button("Start round 1").click();
  await page.locator('.boards [data-do="result"]').click();
  await inDialog(host, "Draw").click();
  await expect(page.locator(".boards .result")).toHaveText("Draw");
  await expect(page.locator(".standings .tally")).toHaveText("");
  await host.button("Start round 2").click();
  await expect(page.getByRole("dialog")).toContainText("Those who are to play have all met");
  await page.keyboard.press("Escape");

  await host.button("Edit Aoba").click();
  await inDialog(host, "Remove from the room").click();
  await inDialog(host, "Remove").click();
  await expect(page.locator(".standings .tally")).toHaveText("Everyone has now met everyone.");
});

test("a Japanese phone is offered an English host's room in Japanese", async ({ browser, table: host }) => {
  const [link, { page }] = [
    await openRoom(host, "animal"),
    await visitor(browser, { ...PHONE, locale: "ja-JP" }),
  ];
  await expect(host.page.locator(".language-offer")).toBeHidden();
  await page.goto(link);
  await page.getByRole("link", { name: "日本語で読む" }).tap();
  await expect(page).toHaveURL(link.replace("/club", "/ja/club"));
  await expect(page.getByLabel("あなたの名前")).toBeVisible();
  await expect(page.locator(".language-offer")).toBeHidden();
});

test("a teacher sets up a problem piece by piece", async ({ browser, page, table: host }) => {
  const pupil = await enter(browser, await openRoom(host, "shogi"), "Aoba", PHONE);
  await host.button("Set a problem").click();
  await host.settled();
  await host.button("Set up").click();
  await host.button("From the record").click();
  await host.button("Empty").click();
  for (const [piece, square] of [
    ["white king", "5a"],
    ["black pawn", "5c"],
  ]) {
    await page.locator(`.palette label:has([value="${piece}"])`).click();
    await host.square(square).click();
  }
  await page.getByLabel("In hand: Black gold").fill("1");
  await host.button("The rest to White").click();
  await expectAccessible(host);
  await host.button("Use this position").click();
  await expect(host.headline).toHaveText("Only you see this");
  await host.button("Send as a mate problem").click();
  await expect(pupil.headline).toHaveText("Mate in 1");
  await expect(pupil.button("Set up")).toBeHidden();
});

test("the host's room fits a small phone with large text", async ({ page, table: host }) => {
  const link = await openRoom(host, "shogi");
  for (const name of ["Alexandria Montgomery", "佐藤はると"]) await addPlayer(host, name);
  await host.button("Start round 1").click();
  await page.setViewportSize(PHONE.viewport);
  const name = page.locator(".boards .player b", { hasText: "Alexandria" });
  await expect.poll(() => name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  expect((await page.locator(".boards li").boundingBox()).width).toBeGreaterThan(300);
  await host.button("Send puzzles").click();
  await inDialog(host, "Send").click();

  await page.setViewportSize({ width: 320, height: 568 });
  const settings = await page.context().newCDPSession(page);
  await settings.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  for (const address of [link, link.replace("/club", "/ja/club")]) {
    await page.goto(address);
    await expect(page.locator(".boards li")).toBeVisible();
    await expect(page.locator(".door input")).toHaveValue(/club/);
    expect(await width()).toBe(320);
    expect((await names(host).first().boundingBox()).width).toBeGreaterThan(160);
    for (const button of ['.hosting [data-action="compose"]', '[data-action="edit"]']) {
      await page.locator(button).click();
      await host.settled();
      expect(await width()).toBe(320);
    }
  }
});
