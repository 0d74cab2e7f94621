import AxeBuilder from "@axe-core/playwright";
import { exchange, invite, join, visitor } from "./friends.js";
import { Shelf } from "./shelf.js";
import { expect, PHONE, Table, test } from "./table.js";

test("two friends play a game out, a third watches, and they play again", async ({
  browser,
  page,
  table: host,
}) => {
  const [guest, watcher] = [await visitor(browser, PHONE), await visitor(browser)];
  const link = await invite(host, "/animal", { name: "<b>Aoba</b>", clock: "byoyomi" });
  await expect(page.locator(".invitation").getByText("This link works only on this computer")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // A preview, even one that runs scripts, takes no seat.
  await watcher.page.goto(link);
  await expect(watcher.page.locator(".summary")).toHaveText(
    /^<b>Aoba<\/b> is waiting. You will play Blue. 10 min, then 30 s/,
  );
  await join(guest, link, "Sora");
  await exchange([host, guest], "2c2b 3a3b");
  await expect(watcher.moves).toHaveCount(2);
  await expect(host.moves).toHaveCount(2);
  await page.emulateMedia({ colorScheme: "dark" });
  // axe passes over a number of one digit.
  await page.locator("[aria-current] > .number").evaluate((number) => number.append("0"));
  expect((await new AxeBuilder({ page }).include(".move-list").analyze()).violations).toEqual([]);
  await watcher.square("2b").click();
  await expect(watcher.notice).toHaveText("You are watching this game.");
  await expect(guest.page.locator(".clock.running")).toHaveText(/^(10:00|9:\d\d)$/);
  for (const part of ["komadai-board", ".tools"])
    await expect(guest.page.locator(part)).toBeInViewport({ ratio: 1 });
  expect((await new AxeBuilder({ page: guest.page }).analyze()).violations).toEqual([]);
  await exchange([host], "2b2a+");
  await expect(host.headline).toHaveText("You win!");
  await expect(guest.headline).toHaveText("<b>Aoba</b> wins");

  await host.button("Download or copy").click();
  await expect(page.getByLabel("The record")).toHaveValue(
    /開始日時：20.*持ち時間：10分\+30秒\n先手：<b>Aoba<\/b>\n後手：Sora\n.* 3 [^\n]*\( 0:\d\d\//s,
  );
  await host.button("Close").click();
  await watcher.page.goto("/analysis/animal");
  await watcher.button("Open").click();
  await watcher.page.locator(".opener textarea").fill(`Look: <${link}>`);
  await watcher.page.locator('.opener [value="yes"]').click();
  await expect(watcher.page.locator(".tree .western").first()).toHaveText("Cx2b");
  await watcher.page.goto(link);

  await guest.button("Rematch").click();
  await host.button("Accept").click();
  await expect(guest.headline).toHaveText("Your move");
  await expect(host.headline).toHaveText("Sora to move");
  await expect(watcher.button("Next game")).toBeVisible();
  await page.goto("/");
  await expect(page.locator(".under-way li")).toHaveText([/Sora.*Their move/]);
  await page.getByRole("link", { name: "All my games" }).click();
  const shelf = new Shelf(page);
  await expect(shelf.rows).toHaveCount(2);
  await shelf.importBackup(await shelf.exportProfile(), "Added 2 games", "Make a new profile");
  await page.locator(".game", { hasText: "Won" }).getByRole("link", { name: /^Play/ }).click();
  await expect(host.headline).toHaveText("You win!");
  await host.button("Download or copy").click();
  await expect(page.getByLabel("The record")).toHaveValue(/先手：<b>Aoba<\/b>\n後手：Sora\n.*２一ひよこ成/s);
});

test("a reload, a second tab and a dropped connection all return to the seat", async ({
  browser,
  table: host,
}) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi", { side: "white", handicap: "lance" }));
  await exchange([host, guest], "3c3d 7g7f");
  await guest.page.reload();
  const tab = new Table(await guest.page.context().newPage());
  await tab.page.goto(guest.page.url());
  await exchange([host, tab], "4c4d 2g2f 8b3b");
  await tab.page.close();
  await expect(guest.moves).toHaveCount(5);
  await guest.settled();

  await guest.page.context().setOffline(true);
  await expect(guest.headline).toHaveText("Reconnecting…");
  await expect(host.detail).toHaveText("Black is away.");
  for (const square of ["2f", "2e"]) await guest.square(square).click();
  await expect(guest.detail).toHaveText("Your move will be sent.");
  await guest.page.context().setOffline(false);
  await expect(host.moves).toHaveCount(6);
  await expect(host.detail).toHaveText("Black pawn from 2f to 2e.");
});

test("a move that has yet to be sent outlasts a reload, and each move is one request", async ({
  browser,
  page,
  table: host,
}) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi"));
  await expect(host.headline).toHaveText("Your move");
  await page.route("**/moves?*", (route) => route.abort());
  for (const square of ["7g", "7f"]) await host.square(square).click();
  await page.reload();
  await expect(host.square("7f")).toHaveAccessibleName("7f, Black pawn");
  await page.unrouteAll();
  await expect(guest.moves).toHaveText(["P-7f"]);

  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname.split("/").at(-1)));
  await exchange([guest, host], "3c3d 2g2f");
  await expect(guest.moves).toHaveCount(3);
  expect(asked).toEqual(["moves"]);

  // The home page sends it too.
  await exchange([guest], "8c8d");
  await expect(host.headline).toHaveText("Your move");
  await page.route("**/moves?*", (route) => route.abort());
  for (const square of ["2f", "2e"]) await host.square(square).click();
  await page.goto("/variants");
  await page.unrouteAll();
  await page.goto("/");
  await expect(guest.moves).toHaveCount(5);
});

test("a game by link is in each player's library, and comments on it outlast its later moves", async ({
  browser,
  page,
  table: host,
}) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/animal", { name: "Aoba" }), "Sora");
  await exchange([host, guest], "2c2b 3a3b");
  await expect.poll(async () => (await host.library())[0]?.card.plies).toBe(2);
  const notes = new Table(await page.context().newPage());
  await notes.open(`analysis/animal?game=${(await host.library())[0].card.id}`);
  await notes.page.locator(".comment textarea").fill("Watch the chick");
  await expect.poll(async () => (await host.library())[0].body.notebook.entries[0].comment).toBeTruthy();
  await exchange([host], "2b2a+");
  await expect.poll(async () => (await host.library())[0].card.plies).toBe(3);
  await notes.page.locator(".comment textarea").fill("Watch the hen");
  await expect
    .poll(async () => (await host.library())[0].body.notebook.entries[0].comment)
    .toBe("Watch the hen");
  for (const [player, you] of [
    [host, "black"],
    [guest, "white"],
  ]) {
    const card = { source: "link", black: "Aoba", white: "Sora", result: "black", plies: 3, you };
    await expect.poll(() => player.library()).toMatchObject([{ card }]);
  }
});

test("a retry that arrives after a takeback is not played again", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi"));
  const sent = page.waitForRequest("**/moves?*");
  await exchange([host], "7g7f");
  await host.button("Take back").click();
  await expect(guest.headline).toHaveText("Allow a takeback?");
  await guest.button("Accept").click();
  await expect(host.moves).toHaveCount(0);

  const original = await sent;
  const late = await page.request.post(original.url(), {
    headers: original.headers(),
    data: original.postData(),
  });
  expect([late.status(), (await late.json()).error]).toEqual([409, expect.stringContaining("taken back")]);
  await exchange([host, guest], "2g2f 8c8d");
  await expect(host.moves).toHaveText(["P-2f", "P-8d"]);

  await host.button("Draw").click();
  await guest.button("Decline").click();
  await expect(host.notice).toHaveText("The offer is off.");
  await guest.button("Resign").click();
  await guest.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(host.detail).toHaveText("White resigned.");
});

test("it works over plain HTTP on a home network, and a flag falls", async ({
  baseURL,
  browser,
  context,
  page,
  table: host,
}) => {
  const origin = baseURL.replace("127.0.0.1", "komadai.test");
  const link = await invite(host, `${origin}/minishogi`, { clock: "byoyomi", seconds: "2", minutes: "0" });
  expect(await page.evaluate(() => [isSecureContext, navigator.clipboard, crypto.randomUUID])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  expect(link).toContain(origin);
  await expect(page.locator(".reach:visible")).toHaveCount(0);
  await host.button("Copy").click();
  await expect(host.button("Copied")).toBeVisible();
  await context.grantPermissions(["clipboard-read"], { origin: baseURL });
  const reader = await context.newPage();
  await reader.goto("/");
  expect(await reader.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await reader.close();

  const guest = await visitor(browser);
  await join(guest, link);
  await expect(guest.button("Draw")).toBeHidden();
  await exchange([host, guest], "5d5c 1b1c");
  await expect(guest.headline).toHaveText("You win!");
  await expect(host.detail).toHaveText("Black ran out of time.");
});

test("a move that the server cannot store is taken off the board with its reason", async ({
  browser,
  page,
  table: host,
}) => {
  await join(await visitor(browser), await invite(host, "/shogi"));
  await page.route(
    "**/moves?*",
    (route) => route.fulfill({ status: 507, json: { error: "the disk is full" } }),
    { times: 1 },
  );
  await exchange([host], "7g7f");
  await expect(host.notice).toHaveText("Your move was refused: the disk is full.");
  await expect(host.moves).toHaveCount(0);
  expect((await page.goto("/g/absent")).status()).toBe(404);
  await expect(page.getByRole("main")).toContainText("nobody joined");
});

test("a Japanese phone is offered an English invitation in Japanese", async ({ browser, table: host }) => {
  const [link, guest] = [
    await invite(host, "/animal"),
    await visitor(browser, { ...PHONE, locale: "ja-JP" }),
  ];
  const offer = guest.page.getByRole("link", { name: "日本語で読む" });
  await guest.page.goto(link);
  await offer.tap();
  await expect(guest.page).toHaveURL(link.replace("/g/", "/ja/g/"));
  await join(guest, link);
  await expect(offer).toBeHidden();
});
