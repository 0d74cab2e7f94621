/** A person at the analysis board. */

import { test as base, expect } from "./table.js";

export const test = base.extend({
  desk: async ({ page, table }, use) => {
    await page.addInitScript(() => {
      // The engine would take the cores from the other tests. One that wants it switches it on.
      const settings = location.host && JSON.parse(localStorage["komadai.settings"]);
      if (settings) localStorage["komadai.settings"] = JSON.stringify({ engine: "off", ...settings });
    });
    await use(new Desk(page, table));
  },
});

class Desk {
  constructor(page, table) {
    this.page = page;
    this.table = table;
    this.tree = page.locator(".tree");
    this.moves = page.locator(".tree .western");
    this.shown = page.locator(".tree [aria-current] .western");
    this.comment = page.locator(".comment textarea");
    this.lines = page.locator(".engine .lines button");
    this.points = page.locator(".points li");
  }

  /** Gives the page some text, or a file's bytes, as a paste or a drop does. */
  async receive(type, content) {
    await this.page.evaluate(
      ([type, content]) => {
        const data = new DataTransfer();
        if (Array.isArray(content)) data.items.add(new File([new Uint8Array(content)], "game"));
        else data.setData("text/plain", content);
        const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        document.body.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, options));
      },
      [type, content],
    );
  }

  /** Opens the board with a record on it. */
  async open(record, path = "analysis") {
    await this.page.goto(path);
    await this.table.settled();
    await this.receive("paste", record);
    await expect(this.moves.first()).toBeAttached();
    await this.table.settled();
  }

  /** Gives a function that tells the sizes of the searches asked for from now on, of a server or of workers. */
  async watchSearches() {
    await this.page.evaluate(() => {
      const sizes = { asked: [], abandoned: [] };
      const note = (list, nodes) => nodes && sizes[list].push(nodes);
      const [{ postMessage, terminate }, usualFetch] = [Worker.prototype, fetch];
      Worker.prototype.postMessage = function (task) {
        this.nodes = task.request.body?.nodes;
        note("asked", this.nodes);
        postMessage.call(this, task);
      };
      Worker.prototype.terminate = function () {
        note("abandoned", this.nodes);
        terminate.call(this);
      };
      globalThis.fetch = (address, options) => {
        const nodes = JSON.parse(options?.body ?? "null")?.nodes;
        note("asked", nodes);
        const response = usualFetch(address, options);
        response.catch(() => note("abandoned", nodes));
        return response;
      };
      globalThis.sizes = sizes;
    });
    return () => this.page.evaluate(() => globalThis.sizes);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.table.settled();
    }
  }

  /** The record as the Save dialog gives it. */
  async saved(format) {
    await this.table.button("Save").click();
    await this.page.getByLabel("Format").selectOption(format);
    const started = this.page.waitForEvent("download");
    await this.table.button("Download").click();
    const file = await (await started).path();
    await this.table.button("Close").click();
    return file;
  }
}
