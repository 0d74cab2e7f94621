/** A person at the site, in a browser that WebDriver drives. */

import assert from "node:assert/strict";
import { Picture } from "./picture.js";
import { until } from "./webdriver.js";

export const square = (name) => `[data-square="${name}"]`;

export class Visitor {
  constructor(browser, site) {
    this.browser = browser;
    this.site = site;
  }

  /** Opens a page, with nothing stored but these values. With animation off the computer answers at once. */
  async arrive(path, { settings, ...stored } = {}) {
    await this.open("variants");
    await this.browser.evaluate(
      (stored) => {
        localStorage.clear();
        for (const [name, value] of Object.entries(stored)) {
          localStorage.setItem(`komadai.${name}`, JSON.stringify({ version: 1, ...value }));
        }
      },
      { ...stored, settings: { animation: "off", guard: "off", ...settings } },
    );
    await this.open(path);
  }

  /** Opens a game that is under way; by default between two people. */
  resume(variant, { start = null, moves = [], computer = null, settings } = {}) {
    const game = { variant, start, moves, declaration_rule: "27", ending: null };
    return this.arrive(variant, {
      settings,
      [`game.${variant}`]: { game, computer, level: 1, bottom: "black" },
    });
  }

  async open(path) {
    await this.assertNoFaults();
    await this.browser.visit(new URL(path, this.site).href);
    if (await this.count(".table")) await this.settled();
  }

  /** Waits until it is a person's move or the game is over. */
  settled() {
    return this.browser.shown('.table[aria-busy="false"]:not([data-state="thinking"])');
  }

  /** Waits until a tap no longer counts as the second half of the last. */
  unshielded() {
    return until("the shield to go", async () => (await this.count(".shield")) === 0);
  }

  /** Fails on any error that the page has had since the last look. */
  async assertNoFaults() {
    const [path, faults] = await this.browser.evaluate(() => [
      location.pathname,
      globalThis.faults?.splice(0),
    ]);
    assert.deepEqual(faults ?? [], [], `${path}: ${faults}`);
  }

  count(selector) {
    return this.browser.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  }

  boxes(selector) {
    return this.browser.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect().toJSON()),
      selector,
    );
  }

  async centre(selector) {
    const [{ x, y, width, height }] = await this.boxes(selector);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The squares that have no line on their left or above them. */
  async squaresWithoutLines() {
    // Nothing else that is dark may lie near a line.
    await this.browser.evaluate(() => {
      for (const part of document.querySelectorAll(".squares .piece, .file-labels span")) part.remove();
    });
    const picture = await Picture.of(this.browser);
    const reach = 4;
    return (await this.boxes("[data-square]")).filter(({ left, top, width, height }) => {
      const [x, y] = [left + width / 2, top + height / 2];
      const strips = [
        { left: left - reach, right: left + reach, top: y, bottom: y },
        { left: x, right: x, top: top - reach, bottom: top + reach },
      ];
      return !strips.every((strip) => picture.isCrossed(strip));
    });
  }

  /**
   * Fails unless taking the marks off the board changes what is seen.
   * @param {Record<string, number>} marks By selector, the least share of the element's box that must change.
   */
  async assertDrawn(marks) {
    const boxes = {};
    for (const selector of Object.keys(marks)) {
      await this.browser.shown(selector);
      [boxes[selector]] = await this.boxes(selector);
    }
    // The square under the pointer has a mark of its own.
    await this.browser.hover({ x: 1, y: 1 });
    const marked = await Picture.of(this.browser);
    await this.browser.evaluate(removeMarks);
    const plain = await Picture.of(this.browser);
    const shares = Object.keys(marks).map((selector) => [
      selector,
      marked.shareChanged(plain, boxes[selector]),
    ]);
    assert.deepEqual(
      shares.filter(([selector, share]) => share < marks[selector]),
      [],
    );
  }
}

/** The board puts them back when it is next drawn. */
function removeMarks() {
  for (const spot of document.querySelectorAll("[data-spot]")) {
    spot.classList.remove("last-from", "last-to", "check", "target", "hinted", "wanted", "suggested");
    for (const name of ["aria-selected", "aria-pressed", "data-token"]) spot.removeAttribute(name);
  }
  document.querySelector(".arrow").replaceChildren();
}
