/** Someone else's site, on another origin, with styles that would wreck anything they reached. */

import { test as base } from "./desk.js";
import { Host } from "./host.js";
import { expect, Table } from "./table.js";

const HOSTILE = `
  * { font-size: 40px !important; color: lime !important; line-height: 3; box-sizing: content-box }
  body { margin: 0 }
  iframe:not([src]), komadai-viewer iframe, button, svg, .piece, .tree, .status { display: none !important }`;

export const MARKUP = '<img src=x onerror="document.title=1">';

export const STUDY = `先手：青葉
後手：${MARKUP}
棋戦：Club night
手合割：平手
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:05/00:00:05)
*${MARKUP} & 角道を開ける
   2 ３四歩(33)   ( 1:10/00:01:10)+
   3 ２六歩(27)   ( 0:01/00:00:06)
   4 投了

変化：2手
   2 ８四歩(83)   ( 0:09/00:00:09)
*Static rook
`;

export const MATE_IN_3 = "3sks3/9/4S4/9/9/8B/9/9/9 b S 1";

export const test = base.extend({
  blog: async ({ page, baseURL, table: _errors }, use) => {
    const blog = new Blog(page, baseURL, await new Host().start());
    await use(blog);
    blog.host.stop();
  },
});

class Blog {
  /** By path. */
  files = {};

  constructor(page, site, host) {
    Object.assign(this, { page, host, site: site.replace(/\/?$/, "/") });
    this.script = `<script src="${this.site}embed.js"></script>`;
    host.read = async (path) => this.files[path] ?? Promise.reject({});
  }

  /** Opens a page that has this markup. */
  open(body) {
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    this.files["index.html"] = `<!doctype html><html lang="en">${head}<style>${HOSTILE}</style>${body}`;
    return this.page.goto(this.host.address);
  }

  /** A person at the viewer in this frame or element, once it shows something. */
  async viewer(selector) {
    const holder = this.page.locator(selector);
    await holder.scrollIntoViewIfNeeded();
    const viewer = new Viewer(this.page.frameLocator(`iframe${selector}, ${selector} iframe`));
    await viewer.settled();
    return viewer;
  }
}

export class Viewer extends Table {
  /** @param page A page or a frame. */
  constructor(page) {
    super(page);
    this.moves = page.locator(".tree .western");
    this.shown = page.locator(".tree [aria-current] .western");
    this.word = page.locator(".word[role]");
    this.onward = page.locator(".onward");
  }

  settled() {
    return this.page.locator('.viewer[aria-busy="false"]').waitFor();
  }

  /** Nothing scrolls, and the squares, hands and buttons are all within the frame. */
  async expectToFit(where) {
    const astray = () =>
      this.page.locator(":root").evaluate((root) => {
        const parts = [...root.querySelectorAll("[data-spot], .controls button, .onward")];
        const outside = parts.filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          return Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 0.5;
        });
        const scrolls = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight;
        return [
          ...outside.map((part) => part.ariaLabel ?? part.textContent),
          ...(scrolls ? ["scrolls"] : []),
        ];
      });
    await expect.poll(astray, where).toEqual([]);
  }
}
