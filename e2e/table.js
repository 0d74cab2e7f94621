/** A person at a game's page, and a `test` that fails on any script error or policy violation. */

import { test as base, expect } from "@playwright/test";
import config from "../playwright.config.js";
import { Host, keptOffline } from "./host.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Asks the server's coach, which knows the right moves wherever the page is. */
export async function askServer(question, body = null, server = config.webServer.url) {
  const options = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  return (await fetch(`${server}/api/coach/${question}`, options)).json();
}

/** Waits until the server has solved Animal Shogi. */
export function serverSolved() {
  return expect.poll(async () => (await askServer("readiness")).ready, { timeout: 250_000 }).toBe(true);
}

export const test = base.extend({
  /** "server", "static", or "offline" for the static site after one visit to its home page. */
  edition: ["server", { option: true }],
  /** Most tests read the moves, which Animal Shogi shows only to grown-ups. */
  grownups: ["on", { option: true }],
  host: async ({ edition }, use) => {
    const host = edition === "server" ? null : await new Host().start();
    await use(host);
    host?.stop();
  },
  baseURL: ({ host, baseURL }, use) => use(host?.address ?? baseURL),
  page: async ({ page, context, edition, host }, use) => {
    if (edition === "offline") {
      await page.goto("./");
      await keptOffline(page);
      host.isAway = true;
      await context.setOffline(true);
    }
    await use(page);
  },
  table: async ({ page, grownups }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()),
    );
    // A test of the lion warning switches it on.
    await page.addInitScript((grownups) => {
      if (location.host)
        localStorage["komadai.settings"] ??= JSON.stringify({ version: 1, guard: "off", grownups });
    }, grownups);
    await use(new Table(page));
    expect(errors).toEqual([]);
  },
});

export class Table {
  constructor(page) {
    this.page = page;
    this.headline = page.locator(".headline");
    this.detail = page.locator(".detail");
    this.notice = page.locator(".notice");
    this.moves = page.locator(".move-list .western");
  }

  async open(variant) {
    this.variant = variant;
    await this.page.goto(variant);
    await this.settled();
  }

  /** Opens the page with a game that an earlier release stored; by default between two people. */
  async resume(variant, { start = null, moves = "", rule = "27", computer = null, level = 4 } = {}) {
    const game = {
      variant,
      start,
      moves: moves.split(" ").filter(Boolean),
      declaration_rule: rule,
      ending: null,
    };
    await this.store(
      `game.${variant}`,
      JSON.stringify({ version: 1, game, computer, level, bottom: "black" }),
    );
    await this.open(variant);
  }

  async store(name, text) {
    await this.page.goto("variants");
    await this.page.evaluate(([key, value]) => localStorage.setItem(key, value), [`komadai.${name}`, text]);
  }

  /** The stored value of this name. */
  stored(name) {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `komadai.${name}`);
  }

  /** Every game in the library, as its card and its body. */
  library() {
    return this.page.evaluate(async () => {
      const settings = document.querySelector('script[src$="settings.js"]').src;
      const { read, resultOf, transact } = await import(new URL("library/store.js", settings));
      return transact("readonly", async (shelves) => {
        const ids = await resultOf(shelves.cards.getAllKeys());
        return Promise.all(ids.map((id) => read(shelves, id)));
      });
    });
  }

  /** The main line of the page's game, once the library has as many moves as the page shows. */
  async record() {
    const [id, count] = [new URL(this.page.url()).searchParams.get("game"), await this.moves.count()];
    if (!id) return { variant: this.variant, moves: [] };
    for (;;) {
      const { card, body } = (await this.library()).find(({ card }) => card.id === id) ?? {};
      if (card?.plies !== count) continue;
      const { variant, start, entries } = body.notebook;
      return { variant, start, moves: entries.slice(1, count + 1).map(({ usi }) => usi) };
    }
  }

  /** Asks the coach as the page's own scripts do. A refusal is given as the server gives it. */
  ask(question, body) {
    return this.page.evaluate(
      async ([question, body]) => {
        const settings = document.querySelector('script[src$="settings.js"]').src;
        const { askCoach } = await import(new URL("transport.js", settings));
        return askCoach(question, body).catch(({ message }) => ({ error: message }));
      },
      [question, body],
    );
  }

  /** Makes every later page find its storage blocked. */
  blockStorage() {
    return this.page.addInitScript(() => {
      const get = () => {
        throw new DOMException("blocked", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, { get });
    });
  }

  /** Waits until it is a person's move or the game is over. */
  settled() {
    return this.page.locator('.table[aria-busy="false"]:not([data-state="thinking"])').waitFor();
  }

  /** A notice soon goes, so it is watched for while `action` is still under way. */
  noticeDuring(text, action) {
    return Promise.all([expect(this.notice).toContainText(text), action]);
  }

  /**
   * Two raw taps or clicks on one point, with the page's answer to the first between them. The page's clock, which
   * must have been installed, is held so that they are 100 ms apart however busy the machine is.
   */
  async doubleTap(target, how = "click", between = () => this.settled()) {
    const { clock, mouse, touchscreen } = this.page;
    await target.click({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    const point = [x + width / 2, y + height / 2];
    const press = () => (how === "tap" ? touchscreen.tap(...point) : mouse.click(...point));
    await clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
    await press();
    await between();
    await clock.runFor(100);
    await press();
    await clock.resume();
  }

  /** Holds back every request to the coach. Gives their names as they are made, and a way to let them go. */
  async holdCoach() {
    const asked = [];
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await this.page.route("**/api/coach/**", async (route) => {
      asked.push(new URL(route.request().url()).pathname.split("/").at(-1));
      await released;
      await route.continue();
    });
    return { asked, release };
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** A square, or for `P*` that piece in the mover's hand. */
  spot(name) {
    return name.endsWith("*") ? this.page.locator(`.has-move [data-hand$="-${name[0]}"]`) : this.square(name);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Plays moves given in USI; `how` is "click", "tap" or "drag". */
  async play(moves, how = "click") {
    for (const usi of moves.split(" ")) {
      const spots = usi.match(/.\*|\d+[a-z]+/g).map((name) => this.spot(name));
      if (how === "drag") await spots[0].dragTo(spots[1]);
      else for (const spot of spots) await spot[how]();
      const choice = this.page.locator(`.promotion[open] [value="${usi}"]`);
      if (await choice.isVisible()) await choice[how === "tap" ? "tap" : "click"]();
      await this.settled();
    }
  }

  async choosePieces(name) {
    await this.button("Board and pieces").click();
    await this.page.getByRole("radio", { name }).check();
    await this.button("Close").click();
  }

  /** Makes the moves that a level of the computer would, until the game ends. */
  async playToTheEnd(level, how) {
    while (!(await this.page.locator(".afterwards").isVisible())) {
      const reply = await askServer("reply", { game: await this.record(), level });
      if (reply.action === "declare") await this.button("Declare").click();
      else await this.play(reply.move, how);
      await this.settled();
    }
  }

  /** Starts a game from the dialog, choosing each of `options` by its label. */
  async newGame(options, selections = {}) {
    await this.button("New game").click();
    const dialog = this.page.getByRole("dialog", { name: "New game" });
    for (const name of options) await dialog.getByRole("radio", { name }).check();
    for (const [name, label] of Object.entries(selections)) {
      await dialog.getByRole("combobox", { name }).selectOption({ label });
    }
    await this.button("Start").click();
    // The page hears that the dialog has closed by the next frame.
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    await this.settled();
  }
}
