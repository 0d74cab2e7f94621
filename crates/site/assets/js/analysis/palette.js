/** The editor's pieces to choose from. A game may have 400, so they are drawn only when wanted, and can be searched. */

import { drawPiece } from "../board/piece.js";
import { element } from "../dom.js";
import { COLORS } from "../game/position.js";
import { rulesOf } from "../variants.js";
import { sideName } from "../words.js";

/** @import { Color } from "../../../../coach/api.d.ts" */

export class Palette {
  /** The words by which each choice is found. @type {Map<HTMLElement, string>} */
  #choices = new Map();
  #palette;
  #variant;

  /**
   * @param {HTMLElement} palette
   * @param {string} variant
   */
  constructor(palette, variant) {
    this.#palette = palette;
    this.#variant = variant;
    const search = palette.parentElement?.querySelector('[type="search"]');
    search?.addEventListener("input", (event) => {
      // To the editor, any input is a change of the arrangement.
      event.stopPropagation();
      const words = /** @type {HTMLInputElement} */ (search).value.toLowerCase().split(/\s+/);
      for (const [choice, text] of this.#choices) choice.hidden = !words.every((word) => text.includes(word));
    });
  }

  fill() {
    if (this.#choices.size > 0) return;
    const faces = Object.entries(rulesOf(this.#variant).faces);
    for (const color of COLORS) {
      const choices = faces.map(([kind, { name, letters, characters }]) => {
        const label = `${sideName(this.#variant, color)} ${name}`;
        const choice = element(
          "label",
          { title: `${label} (${letters})` },
          element("input", { type: "radio", name: "tool", value: `${color} ${kind}`, "aria-label": label }),
          drawPiece({ color, kind }, "black"),
          element("span", { "aria-hidden": "true" }, name),
        );
        this.#choices.set(choice, [name, letters, characters, kind].join(" ").toLowerCase());
        return choice;
      });
      this.#palette.append(element("div", { class: "segmented pieces" }, ...choices));
    }
  }
}
