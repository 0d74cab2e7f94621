/** People who play by link. */

import { expect, Table } from "./table.js";

/** Another person, with a browser of their own. */
export async function visitor(browser, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => expect.soft(error.message).toBe(""));
  return new Table(page);
}

export const linkOn = (table) => table.page.getByLabel("Link to this game");

export async function invite(host, address, terms = {}) {
  await host.page.goto(address);
  await host.settled();
  await host.button("Invite").click();
  await expect(linkOn(host)).toHaveValue(/\/g\/\w{24}$/);
  for (const [name, value] of Object.entries(terms)) {
    const [field, saved] = [
      host.page.locator(`.terms [name="${name}"]`),
      host.page.waitForResponse("**/terms?*"),
    ];
    if (await field.evaluate((it) => it.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
    await saved;
  }
  return linkOn(host).inputValue();
}

export async function join(guest, link, name = "") {
  await guest.page.goto(link);
  await guest.page.locator(".joining").getByLabel("Your name").fill(name);
  await guest.button("Join the game").click();
  await expect(guest.page.locator("komadai-board")).toBeVisible();
}

/** The players take turns, the first first. */
export async function exchange(players, moves) {
  for (const [index, usi] of moves.split(" ").entries()) {
    const mover = players[index % 2];
    await expect(mover.headline).toHaveText(/Your move/);
    await mover.settled();
    await mover.play(usi);
  }
}
