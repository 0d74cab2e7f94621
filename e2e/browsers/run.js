/** A short run in Firefox and WebKit, for what they draw and do otherwise than Chromium: `npm run browsers`. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, it } from "node:test";
import { Host } from "../host.js";
import { serve } from "../program.js";
import { Launcher } from "./launch.js";
import { square, Visitor } from "./visitor.js";
import { watcher } from "./watcher.js";
import { until } from "./webdriver.js";

const { KOMADAI_DATA, KOMADAI_SITE } = process.env;

/** Black gives up a bishop at move 13. */
const RECORD = readFileSync(new URL("lishogi.kif", import.meta.url), "utf8");
/** White's rook has just given check from 5d. The bishop can take it or block, and so can a gold be dropped. */
const CHECK = { start: "4k4/9/9/r8/9/2B6/9/9/4K4 w G 1", moves: ["9d5d"] };

/** How much of its square a mark must cover: all that a piece leaves, a ring around it, or a dot. */
const [WHOLE, AROUND_PIECE, RING, DOT] = [0.85, 0.25, 0.05, 0.03];

const WINDOW = [1280, 900];

let server;
let proxy;

before(async () => {
  server = await serve(KOMADAI_DATA ? ["--data", KOMADAI_DATA] : []);
  proxy = await watcher(server.address);
});

after(() => {
  proxy?.stop();
  return server?.stop();
});

for (const name of ["firefox", "webkit"]) {
  describe(name, () => {
    let launcher;
    let browser;
    let visitor;

    before(async () => {
      launcher = new Launcher();
      browser = await launcher[name]();
      await browser.resize(...WINDOW);
      visitor = new Visitor(browser, proxy.address);
    });
    afterEach(() => visitor.assertNoFaults());
    after(() => launcher.stop());

    it("draws the lines of every board", async () => {
      for (const variant of ["animal", "minishogi", "shogi"]) {
        await visitor.arrive(variant);
        assert.equal((await visitor.squaresWithoutLines()).length, 0, `${variant} has squares with no lines`);
      }
    });

    it("marks the last move, a check, the selection and its targets", async () => {
      await visitor.resume("shogi", CHECK);
      await visitor.assertDrawn({ ".last-from": WHOLE, ".last-to": AROUND_PIECE, ".check": AROUND_PIECE });
      await browser.click(square("7f"));
      await visitor.assertDrawn({
        '[aria-selected="true"]': AROUND_PIECE,
        ".target.vacant": DOT,
        ".target:not(.vacant)": AROUND_PIECE,
      });
      await browser.click('[data-hand="black-G"]');
      await visitor.assertDrawn({ '.stand [aria-pressed="true"]': AROUND_PIECE });
    });

    it("marks a move between the coloured rows of Animal Shogi", async () => {
      await visitor.resume("animal", { moves: ["2d1c"] });
      await visitor.assertDrawn({ ".last-from": WHOLE, ".last-to": AROUND_PIECE });
    });

    it("draws rings of danger, and the arrows of a threat and a hint", async () => {
      const start = "k8/9/4r4/9/9/9/2p1S4/2P6/1KG6 b - 1";
      await visitor.resume("shogi", { start, settings: { attacks: "on" } });
      await visitor.assertDrawn({ '[data-token="attacked"]': RING, '[data-token="loose"]': RING });
      for (const help of ["attacks", "threats"]) await browser.click(`[data-toggle="${help}"]`);
      await visitor.assertDrawn({ ".arrow.threat path": RING });
      await browser.click('[data-action="hint"]');
      await visitor.assertDrawn({ ".arrow:not(.threat) path": RING });
    });

    it("draws a lesson's stars and wanted squares, and a puzzle's hint", async () => {
      await visitor.arrive("learn/animal?lesson=lion");
      await visitor.assertDrawn({ '[data-token="star"]': RING });
      await visitor.open("learn/shogi?lesson=mino");
      await visitor.assertDrawn({ ".wanted": RING });
      await visitor.open("puzzles");
      await browser.click('[data-action="hint"]');
      await visitor.assertDrawn({ ".hinted": RING });
    });

    it("plays the computer by click and by drag", async () => {
      await visitor.resume("shogi", { computer: "white" });
      await play(visitor, "1g1f", 2);
      await browser.press(await visitor.centre(square("9g")), await visitor.centre(square("9f")));
      await answered(visitor, 4);
      await play(visitor, "5i5h", 6);
    });

    it("keeps a game in the library, and resumes it from there", async () => {
      await visitor.arrive("minishogi");
      await play(visitor, "5d5c", 2);
      const address = await browser.evaluate(() => location.search);
      await visitor.open("games");
      await browser.click(`.game a[href$="/minishogi${address}"].button`);
      await answered(visitor, 2);
    });

    it("offers a promotion", async () => {
      await visitor.resume("minishogi", { start: "4k/2S2/5/5/K4 b - 1" });
      for (const name of ["3b", "3a"]) await browser.click(square(name));
      await visitor.unshielded();
      await browser.click('.promotion [value="3b3a+"]');
      await browser.shown(`${square("3a")} [data-kind="promoted_silver"]`);
    });

    it("closes a dialog at a click outside it, and no other", async () => {
      await visitor.arrive("shogi");
      await browser.click('[data-action="new"]');
      await browser.shown(".new-game");
      await visitor.unshielded();
      const [{ left, top, height }] = await visitor.boxes(".new-game");
      const [padding, outside] = [left + 5, left - 5].map((x) => ({ x, y: top + height / 2 }));
      await browser.press(padding);
      await browser.press(padding, outside);
      assert.equal(await visitor.count("dialog[open]"), 1);
      await browser.press(outside);
      assert.equal(await visitor.count("dialog[open]"), 0);
    });

    it("keeps drawings and the menu to their size, and underlines the current page", async (test) => {
      await browser.resize(800, 900);
      test.after(() => browser.resize(...WINDOW));
      await visitor.arrive("learn");
      const line = () => getComputedStyle(document.querySelector("nav [aria-current]")).textDecorationLine;
      assert.equal(await browser.evaluate(line), "underline");
      await browser.click(".menu-button");
      await browser.shown(".menu");
      const [{ height }] = await visitor.boxes(".menu");
      assert.ok(height < 60 * (await visitor.count(".menu > *")), `the menu is ${height} high`);
      await visitor.open("variants");
      const [[drawing], [words]] = [await visitor.boxes(".to-scale"), await visitor.boxes(".relatives h3")];
      assert.ok(drawing.right <= words.left, "a board lies over its description");
    });

    it("reviews a game pasted from lishogi", async () => {
      await visitor.arrive("analysis", { settings: { engine: "off" } });
      await browser.evaluate((text) => {
        // Firefox hides the data of a clipboard event that a script has made.
        const clipboardData = { files: [], getData: () => text };
        document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      }, RECORD);
      await browser.shown('[data-action="annotate"]');
      assert.equal(await visitor.count(".tree .western"), 15, "14 moves and the resignation");
      assert.match(await browser.evaluate(() => document.querySelector(".points").textContent), /Bx4d/);
    });

    it("loads every page with no error", async () => {
      const paths = new Set(["/"]);
      await visitor.arrive("/", { settings: { engine: "off" } });
      for (const path of paths) {
        await visitor.open(path);
        const links = await browser.evaluate(
          () =>
            globalThis.faults &&
            [...document.links].filter((it) => it.origin === origin).map((it) => it.pathname),
        );
        assert.ok(links, `${path} was not watched`);
        for (const link of links) paths.add(link);
      }
      for (const path of ["/learn/chess", "/puzzles/animal", "/ja/analysis/minishogi"])
        assert.ok(paths.has(path), path);
    });

    it("opens a game by link", async () => {
      await visitor.arrive("minishogi");
      await browser.click('[data-action="link"]');
      await until("the invitation", () => browser.evaluate(() => location.pathname.startsWith("/g/")));
      await browser.shown(".invitation .link input");
    });

    it("plays the computer on the static site", {
      skip: !KOMADAI_SITE && "no KOMADAI_SITE",
    }, async (test) => {
      const host = await new Host(KOMADAI_SITE).start();
      test.after(() => host.stop());
      const guest = new Visitor(browser, host.address);
      await guest.resume("shogi", { computer: "white" });
      await play(guest, "7g7f", 2);
    });
  });
}

async function play(visitor, usi, moves) {
  for (const name of [usi.slice(0, 2), usi.slice(2)]) await visitor.browser.click(square(name));
  await answered(visitor, moves);
}

/** Waits until the game has this many moves. */
async function answered(visitor, moves) {
  await until(`move ${moves}`, async () => (await visitor.count(".move-list .western")) === moves);
  await visitor.settled();
}
