/** Measurements of a screenshot. Places are in CSS pixels, as a page gives them. */

import { PNG } from "pngjs";

/** Colours are told apart when a channel differs by this much, out of 255. */
const VISIBLE = 16;

export class Picture {
  #png;
  #scale;

  static async of(browser) {
    return new Picture(await browser.screenshot(), await browser.evaluate(() => devicePixelRatio));
  }

  constructor(bytes, scale) {
    this.#png = PNG.sync.read(bytes);
    this.#scale = scale;
  }

  /** The share of a box in which the two pictures visibly differ. */
  shareChanged(other, box) {
    const [these, those] = [this.#colours(box), other.#colours(box)];
    const differs = (colour, at) =>
      colour.some((value, channel) => Math.abs(value - those[at][channel]) >= VISIBLE);
    return these.filter(differs).length / these.length;
  }

  /** Whether a strip is crossed by something plainly darker than both its ends. */
  isCrossed(strip) {
    const lights = this.#colours(strip).map(([red, green, blue]) => (red + green + blue) / 3);
    return Math.min(lights[0], lights.at(-1)) - Math.min(...lights) >= 2 * VISIBLE;
  }

  /** Row by row. A box with no width or no height is one pixel thick. */
  #colours({ left, top, right, bottom }) {
    const { data, width, height } = this.#png;
    const [x0, y0, x1, y1] = [left, top, right, bottom].map((edge) => Math.floor(edge * this.#scale));
    if (x0 < 0 || y0 < 0 || x1 >= width || y1 >= height) throw new Error("the box is not in the window");
    const colours = [];
    for (let y = y0; y <= y1; y++) {
      for (let x = x0; x <= x1; x++) {
        const start = 4 * (y * width + x);
        colours.push([...data.subarray(start, start + 3)]);
      }
    }
    return colours;
  }
}
