/** Games by link beyond one sitting at one screen: the terms, other devices, absences and the kansōsen. */

import { runInNewContext } from "node:vm";
import AxeBuilder from "@axe-core/playwright";
import { exchange, invite, join, linkOn, visitor } from "./friends.js";
import { expect, PHONE, test } from "./table.js";

const field = ({ page }, name) => page.locator(`.terms [name="${name}"]`);
const inDialog = ({ page }, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

async function resign(player) {
  await player.button("Resign").click();
  await inDialog(player, "Resign").click();
}

test("a game starts only on the terms that the host's form shows", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await guest.page.goto(await invite(host, "/shogi", { clock: "byoyomi" }));
  const summary = guest.page.locator(".summary");
  await field(host, "minutes").fill("9999");
  await expect(page.locator(".terms .remark")).toContainText("Nobody can join");
  await guest.button("Join the game").click();
  await expect(guest.page.locator(".joining .remark")).toContainText("the host is changing the terms");

  // A field that is out of sight no longer counts.
  await field(host, "clock").selectOption("days");
  await expect(summary).toContainText("3 days a move");
  await field(host, "clock").selectOption("increment");
  await field(host, "minutes").fill("90");
  await field(host, "unequal").check();
  await field(host, "guest-minutes").fill("");
  await field(host, "guest-minutes").pressSequentially("25");
  await expect(summary).toContainText("Black: 1 h 30 min + 30 s a move. White: 25 min + 30 s a move");
  await expect(field(host, "guest-minutes")).toBeFocused();
  await guest.button("Join the game").click();
  await expect(page.locator(".clock")).toHaveText(["25:00", "1:30:00"]);
});

test("a seat is freed and the invitation cancelled", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/minishogi"), "Stranger");
  await host.button("Free the seat").click();
  await inDialog(host, "Free it").click();
  await expect(guest.button("Join the game")).toBeVisible();
  await host.button("Cancel the invitation").click();
  await expect(page).toHaveURL(/\/minishogi$/);
  await expect(guest.headline).toHaveText("This invitation is closed");
  await expect.poll(async () => (await host.library()).filter(({ card }) => !card.deleted)).toEqual([]);
});

test("a private link takes a seat to another device, once that is confirmed", async ({
  browser,
  page,
  table: host,
}) => {
  const [guest, phone] = [await visitor(browser), await visitor(browser, PHONE)];
  const link = await invite(host, "/shogi");
  await join(guest, link);
  await host.button("Share").click();
  await expect(page.getByLabel("Link for watching")).toHaveValue(link);
  await host.button("Use another device").click();
  await expect(page.getByLabel("Private link")).toHaveValue(/#seat=/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const secret = await page.getByLabel("Private link").inputValue();

  await guest.page.goto(secret);
  await guest.button("Yes, it is mine").click();
  await expect(guest.page.locator(".moving .fault")).toContainText("already has another place");
  await guest.button("Only watch").click();

  await phone.page.goto(secret);
  await expect(phone.page).toHaveURL(link);
  await expect(phone.detail).toHaveText("You are watching.");
  await phone.page.reload();
  await phone.button("Yes, it is mine").click();
  await exchange([phone, guest], "7g7f 3c3d");
  await expect(host.moves).toHaveCount(2);
});

test("a game begins from a position on the analysis board", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await host.open("analysis#sfen=4k4/9/4P4/9/9/9/9/9/4K4_b_G_1");
  await expect(host.square("5c")).toHaveAccessibleName(/pawn/);
  await host.button("Play a friend").click();
  await field(host, "name").fill("Aoba");
  await expect(page.locator(".terms .remark")).toHaveText("Saved.");
  await expect(page.locator(".terms .start svg")).toBeVisible();
  await join(guest, await linkOn(host).inputValue());
  await exchange([host], "G*5b");
  await expect(guest.headline).toHaveText("Aoba wins");
});

test("a premove is made if it is legal, and can take back on one's own square", async ({
  browser,
  table: host,
}) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi"));
  const premove = async (player, ...spots) => {
    await player.settled();
    for (const spot of spots)
      await player.page
        .locator(spot.includes("-") ? `[data-hand="${spot}"]` : `[data-square="${spot}"]`)
        .click();
    await expect(player.detail).toContainText("premove is ready");
  };
  await premove(guest, "8c", "3c", "3d");
  await exchange([host], "7g7f");
  await expect(host.moves).toHaveCount(2);
  await premove(guest, "3a", "2b");
  await exchange([host], "8h2b+");
  await expect(host.moves).toHaveCount(4);
  await premove(guest, "white-B", "5g");
  await guest.noticeDuring("not legal now", exchange([host], "2g2f"));
  await expect(guest.headline).toHaveText("Your move");
  await premove(host, "black-B", "4e");
  await host.square("1e").click();
  await exchange([guest], "8c8d");
  await expect(host.headline).toHaveText("Your move");
  await expect(host.moves).toHaveCount(6);
});

test("clocks pause by agreement, and run on for a player who is offline", async ({
  browser,
  context,
  page,
  table: host,
}) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi", { clock: "byoyomi" }));
  await exchange([host, guest], "7g7f 3c3d");
  await expect(host.button("Pause")).toBeEnabled();
  await host.button("Pause").click();
  await guest.button("Accept").click();
  await expect(host.headline).toHaveText("Paused");
  await expect(page.locator(".clock.running")).toHaveCount(0);
  await guest.button("Go on").click();
  await host.button("Accept").click();
  await expect(host.headline).toHaveText("Your move");
  await context.setOffline(true);
  await expect(host.detail).toHaveText("Your clock may still be running.");
  const clock = page.locator(".clock.running");
  await expect(clock).not.toHaveText(await clock.textContent());
});

test("the title, a notification and the home page say whose turn it is", async ({
  browser,
  context,
  page,
  table: host,
}) => {
  await context.addInitScript(() => {
    globalThis.shown = [];
    document.hasFocus = () => false;
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    ServiceWorkerRegistration.prototype.showNotification = async (title, { body }) =>
      shown.push([title, body]);
  });
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi", { clock: "days" }), "Sora");
  await exchange([host], "7g7f");
  await expect(page).not.toHaveTitle(/Your move/);
  await host.button("Notify me").click();
  await exchange([guest], "3c3d");
  await expect(page).toHaveTitle(/^Your move/);
  await expect.poll(() => page.evaluate(() => shown)).toEqual([["Your move", "Sora"]]);
  await expect(page.locator(".clock.running")).toHaveText(/^(3 d 0|2 d 23) h$/);

  await host.open("minishogi");
  await host.play("5d5c");
  await page.goto("/games");
  await expect(page).toHaveTitle(/^Your move/);
  await expect(page.locator(".game")).toHaveText([/Sora/, /Minishogi/]);
});

test("after the game they greet, share one board with the review, and hear of a rematch there", async ({
  browser,
  page,
  table: host,
}) => {
  const guest = await visitor(browser, PHONE);
  await join(guest, await invite(host, "/shogi", { name: "Aoba", handicap: "2-piece" }), "Sora");
  await guest.noticeDuring("Aoba: “Onegaishimasu”", host.button("Onegaishimasu").click());
  await exchange([guest, host], "7a6b 7g7f");
  await resign(guest);
  await guest.button("Makemashita").click();
  await expect(page.locator(".greetings p")).toHaveText(["Sora: “Makemashita”"]);
  await expect(host.button("Makemashita")).toBeHidden();

  await host.button("Go over it together").click();
  await expect(guest.detail).toHaveText("Aoba is going over the game.");
  await expect(page.locator(".together span")).toHaveText("Sora is not looking at the shared board.");
  await guest.button("Join them").click();
  for (const player of [host, guest]) {
    await expect(player.page.locator(".together span")).toContainText("is here");
    await expect(player.page.locator(".report .remark")).not.toBeEmpty();
  }
  await page.locator('[data-action="last"]').click();
  await expect(guest.square("7f")).toHaveAccessibleName(/pawn/);
  await page.locator('[data-action="previous"]').click();
  await page.locator('[data-action="previous"]').click();
  await expect(guest.square("7f")).toHaveAccessibleName(/empty/);
  await guest.settled();
  await guest.play("2g2f");
  await expect(host.square("2f")).toHaveAccessibleName(/pawn/);

  const comment = page.locator(".comment textarea");
  await page.locator(".tabs").getByText("Moves").click();
  await comment.pressSequentially("first half");
  await guest.page.locator('[data-action="first"]').click();
  await expect(guest.square("2f")).toHaveAccessibleName(/empty/);
  await comment.pressSequentially(", second half", { delay: 40 });
  await expect(comment).toHaveValue("first half, second half");
  await comment.blur();
  await expect(host.square("2f")).toHaveAccessibleName(/empty/);

  await guest.page.goBack();
  await guest.button("Rematch").click();
  await expect(page.locator(".banner")).toContainText("Sora offers a rematch.");
  await host.button("Accept").click();
  await expect(host.headline).toHaveText("Sora to move");
  await expect(host.square("2h")).toHaveAccessibleName(/rook/);
  expect((await host.library()).map(({ card }) => card.plies)).toContain(2);
});

test("a rematch reaches a player who has gone to the home page", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/minishogi", { side: "white" }), "Sora");
  await expect(page).toHaveTitle(/^Your friend has joined/);
  await exchange([guest, host], "5d5c 1b1c");
  await resign(guest);
  await expect(host.headline).toHaveText("You win!");
  await page.goto("/");
  await guest.button("Rematch").click();
  await expect(guest.detail).toHaveText("You have offered a rematch.");
  await page.reload();
  await expect(page).toHaveTitle(/^Rematch offered/);
  await page.locator(".under-way li a").click();
  await host.button("Decline").click();
  await host.button("Rematch").click();
  await expect(guest.headline).toHaveText("Play again?");
  await page.goto("/");
  await guest.button("Accept").click();
  await expect(guest.moves).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".under-way .standing")).toHaveText(["Your move"]);
});

test("the analysis board follows a game to its end", async ({ browser, page, table: host }) => {
  const guest = await visitor(browser);
  await join(guest, await invite(host, "/shogi"));
  await exchange([host], "7g7f");
  await expect(guest.moves).toHaveCount(1);
  await page.goto(`/analysis?game=${(await host.library())[0].card.id}`);
  await host.settled();
  await page.locator('[data-action="last"]').click();
  await exchange([guest], "3c3d");
  await expect(host.square("3d")).toHaveAccessibleName(/pawn/);
  await expect(page.locator(".banner")).toContainText("Your move");
  await host.noticeDuring("over", resign(guest));
  await expect.poll(async () => (await host.library()).map(({ card }) => card.result)).toEqual(["black"]);
});

test("terms that are typed just before leaving do not hold the invitation", async ({
  browser,
  page,
  table: host,
}) => {
  const guest = await visitor(browser);
  await guest.page.goto(await invite(host, "/shogi"));
  await page.route("**/actions?*", (route) => route.fetch().catch(() => {}));
  await field(host, "name").pressSequentially("Aoba");
  await expect(guest.page.locator(".summary")).toContainText("is changing the terms");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.goto("/");
  await expect(guest.page.locator(".summary")).toContainText("Aoba is waiting");
});

test("a tap on a notification opens its game", async ({ request }) => {
  const [opened, listeners] = [[], {}];
  const page = await (await request.get("/")).text();
  const assets = page.match(/"([^"]*\/)js\//)[1];
  const self = {
    location: { href: "http://localhost/assets/workers/notices.js" },
    clients: { matchAll: async () => [], openWindow: async (address) => opened.push(address) },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  runInNewContext(await (await request.get(`${assets}workers/notices.js`)).text(), { self, URL });
  await new Promise((waitUntil) =>
    listeners.notificationclick({ notification: { data: "/g/abc", close() {} }, waitUntil }),
  );
  expect(opened).toEqual(["http://localhost/g/abc"]);
});
