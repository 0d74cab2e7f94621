/** What a record says beside its moves, for reading and editing: the comment on the move shown, and the headers. */

import { element, find } from "../dom.js";
import { headerOf } from "../library/card.js";
import { valueInWords } from "../library/names.js";
import { duration, say } from "../words.js";
import { headerInWords, USUAL_HEADERS } from "./headers.js";

/** @import { Game } from "../game/game.js" */
/** @import { Branch } from "../game/tree.js" */

export class Notes {
  #page;
  #field;
  /** @type {Game | null} */
  #game = null;
  /** The node whose comment is in the field. @type {Branch | null} */
  #node = null;

  /** @param {HTMLElement} page */
  constructor(page) {
    this.#page = page;
    this.#field = find(page, ".comment textarea", HTMLTextAreaElement);
    this.#field.addEventListener("input", () => {
      if (!this.#node) return;
      const [before, comment] = [this.#node.entry.comment, this.#field.value.toWellFormed() || undefined];
      this.#node.entry.comment = comment;
      this.#game?.edited(!before || !comment);
    });
    const headers = find(page, ".headers div", HTMLElement);
    headers.addEventListener("input", () => {
      if (!this.#game) return;
      const fields = [...headers.querySelectorAll("textarea")].filter(({ value }) => value.trim());
      this.#game.headers = fields.map(({ name, value }) => [name, value.toWellFormed()]);
      this.#game.edited(false);
    });
  }

  /** @param {Game} game */
  draw(game) {
    const { current } = game;
    const { comment = "", milliseconds, bookmarks = [] } = current.entry;
    if (current !== this.#node || document.activeElement !== this.#field) this.#field.value = comment;
    const time =
      milliseconds === undefined ? [] : [say("took-seconds", { time: duration(milliseconds / 1000) })];
    find(this.#page, ".comment small", HTMLElement).textContent = time.concat(bookmarks).join(" · ");
    if (game !== this.#game) this.#drawHeaders(game);
    [this.#game, this.#node] = [game, current];
  }

  /** @param {Game} game */
  #drawHeaders(game) {
    const blanks = USUAL_HEADERS.filter((name) => !headerOf(game, name)).map((name) => [name, ""]);
    const fields = [...game.headers, ...blanks].map(([name = "", value = ""]) => {
      const rows = String(value.split("\n").length);
      const label = element("span", {}, headerInWords(name, game));
      return element("label", {}, label, element("textarea", { name, rows }, valueInWords(name, value)));
    });
    find(this.#page, ".headers div", HTMLElement).replaceChildren(...fields);
  }

  /** @param {string[]} warnings About the record that has just been opened. */
  warn(warnings) {
    const details = find(this.#page, ".warnings", HTMLElement);
    details.hidden = warnings.length === 0;
    find(details, "ul", HTMLElement).replaceChildren(...warnings.map((text) => element("li", {}, text)));
  }
}
