/** A person at the library's page. */

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "./table.js";

export const test = base.extend({ shelf: ({ table }, use) => use(new Shelf(table.page)) });

const OPENINGS = {
  short: "+7776FU -3334FU +2726FU",
  mino: `+7776FU -8384FU +6766FU -3334FU +2868HI -8485FU +8877KA -5142OU +5948OU -4232OU +4838OU -6152KI
    +3828OU -7162GI +3938GI -5354FU +6958KI -9394FU`,
};

/** A record in CSA. Black wins a short one, and White one in which Black builds the Mino castle. */
export function csa(black, white, { day = "2025/01/31", opening = "short", end = "%TORYO" } = {}) {
  const head = ["V2.2", `N+${black}`, `N-${white}`, `$START_TIME:${day} 10:00:00`, "PI", "+"];
  return [...head, ...OPENINGS[opening].split(/\s+/), end, ""].join("\n");
}

export const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

export class Shelf {
  constructor(page) {
    this.page = page;
    this.rows = page.locator(".game");
    this.titles = this.rows.locator("h2");
    this.report = page.locator('.importing [role="status"]');
    this.backupReport = page.locator('.backup [role="status"]');
  }

  async open(address = "games") {
    await this.page.goto(address);
    await this.page.locator('.library[aria-busy="false"]').waitFor();
    return this;
  }

  row(text) {
    return this.rows.filter({ hasText: text });
  }

  /** Presses by the keyboard, which also shows that it can be. */
  press(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).press("Enter");
  }

  /** Imports these files, and closes the report once it has `expected`. */
  async import(files, expected = "Added") {
    await this.page.locator('.importing [type="file"]').setInputFiles(files);
    await expect(this.report).toContainText(expected);
    await this.press("Close");
  }

  /** The name and bytes of the download that this button starts. */
  async download(name, within) {
    const [saved] = await Promise.all([this.page.waitForEvent("download"), this.press(name, within)]);
    return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
  }

  async exportProfile() {
    return String((await this.download("Export this profile")).bytes);
  }

  chooseBackup(content) {
    return this.page.getByLabel("Import a backup").setInputFiles(file("backup", content));
  }

  async importBackup(content, expected, where = /^Add to/) {
    await this.chooseBackup(content);
    await this.press(where);
    await expect(this.backupReport).toContainText(expected);
  }

  /** Lets so many more games be written, and then finds the disk full. */
  fillAfter(games) {
    return this.page.evaluate((room) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (this.name === "cards" && room-- <= 0) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, values);
      };
    }, games);
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.page.evaluate(overflow)).toBe(0);
  }
}
