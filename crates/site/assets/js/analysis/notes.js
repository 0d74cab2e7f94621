/** What a record says beside its moves: the comment and time of the one shown, and the headers. */

import { element, find } from "../dom.js";
import { say } from "../words.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { Work } from "./work.js" */

const PLAYERS = { black: "先手", white: "後手" };

/**
 * @param {Work} work
 * @param {Color} color
 */
export function playerOf({ heading }, color) {
  return heading.headers.find(([name]) => name === PLAYERS[color])?.[1];
}

export class Notes {
  #page;
  #work;
  #field;
  /** The node whose comment is in the field. @type {Branch | null} */
  #node = null;
  /** @type {Work["heading"] | null} */
  #heading = null;

  /**
   * @param {HTMLElement} page
   * @param {Work} work
   * @param {() => void} changed
   */
  constructor(page, work, changed) {
    this.#page = page;
    this.#work = work;
    this.#field = find(page, ".comment textarea", HTMLTextAreaElement);
    this.#field.addEventListener("input", () => {
      if (this.#node) this.#node.entry.comment = this.#field.value.toWellFormed() || undefined;
      work.store();
      changed();
    });
  }

  draw() {
    const { current, heading } = this.#work;
    const { comment = "", milliseconds, bookmarks = [] } = current.entry;
    if (current !== this.#node || document.activeElement !== this.#field) this.#field.value = comment;
    this.#node = current;
    const time = milliseconds === undefined ? [] : [say("took-seconds", { seconds: milliseconds / 1000 })];
    find(this.#page, ".comment small", HTMLElement).textContent = time.concat(bookmarks).join(" · ");
    if (heading === this.#heading) return;
    this.#heading = heading;
    const details = find(this.#page, ".headers", HTMLElement);
    details.hidden = heading.headers.length === 0;
    const rows = heading.headers.flatMap(([name, value]) => [
      element("dt", {}, name),
      element("dd", {}, value),
    ]);
    find(details, "dl", HTMLElement).replaceChildren(...rows);
    this.warn([]);
  }

  /** @param {string[]} warnings About the record that has just been opened. */
  warn(warnings) {
    const details = find(this.#page, ".warnings", HTMLElement);
    details.hidden = warnings.length === 0;
    find(details, "ul", HTMLElement).replaceChildren(...warnings.map((text) => element("li", {}, text)));
  }
}
