/**
 * The arrows and circles that a person draws: with a mouse's right button, or with anything while the pen is on.
 * A finger needs the pen, as every gesture that is left to it would sometimes be a slow tap or drag of a piece.
 */

import { closest, element, find, svgElement } from "../dom.js";
import { arrowBetween, centreOf } from "./arrow.js";
import { Board } from "./board.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Drawing } from "./board.js" */

/** Its ends are squares or pieces in hand, such as `black-P`. A circle's are the same. @typedef {{ from: string, to: string, ink: string }} Shape */

export class Sketch {
  /** @type {Shape[]} */
  #shapes = [];
  /** Someone else's, which a tap does not clear. @type {Shape[]} */
  #others = [];
  /** Hears of the person's shapes whenever they draw or clear. @type {((shapes: Shape[]) => void) | undefined} */
  listener;
  /** The one that is being drawn. @type {Shape | null} */
  #unfinished = null;
  #sfen = "";
  /** @type {Color} */
  #bottom = "black";
  #board;
  #layer;
  #bar;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#bar = find(board, ".pen-bar", HTMLElement);
    const viewBox = `0 0 ${board.dataset.files} ${board.dataset.ranks}`;
    this.#layer = svgElement("svg", { class: "sketch", viewBox, "aria-hidden": "true" });
    find(board, ".arrow", SVGElement).after(this.#layer);
    // The hands move about as the layout changes.
    new ResizeObserver(() => this.#draw()).observe(board);

    board.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
    board.addEventListener("click", (event) => this.#click(event), { capture: true });
    find(this.#bar, ".button", HTMLElement).onclick = () => this.#clear();
    find(this.#bar, ".primary", HTMLElement).onclick = () => this.togglePen();
    document.addEventListener("keydown", ({ key, target }) => {
      if (key === "Escape" && this.#hasPen && !closest(target, "dialog")) this.togglePen();
    });
  }

  get #hasPen() {
    return !this.#bar.hidden;
  }

  togglePen() {
    const [isOn, pen] = [!this.#hasPen, find(this.#board, ".pen", HTMLElement)];
    if (this.#bar.matches(":focus-within")) pen.focus({ preventScroll: true });
    this.#bar.hidden = !isOn;
    pen.ariaPressed = String(isOn);
    this.#board.classList.toggle("sketching", isOn);
    this.#board.select(null);
    this.#unfinished = null;
    this.#draw();
  }

  /** What was drawn is about one position. @param {Drawing} drawing */
  follow({ view, bottom }) {
    if (view.sfen !== this.#sfen) [this.#shapes, this.#unfinished] = [[], null];
    [this.#sfen, this.#bottom] = [view.sfen, bottom];
    this.#draw();
  }

  /** @param {{ own?: Shape[], others?: Shape[] }} shapes The person's own stay unless they are given. */
  show({ own = this.#shapes, others = [] }) {
    [this.#shapes, this.#others] = [own, others];
    this.#draw();
  }

  /**
   * Follows a press to its end.
   * @param {PointerEvent} down
   * @param {Promise<PointerEvent>} release It may have come while this module was loading.
   */
  async trace(down, release) {
    const from = nameOf(down.target);
    if (!from) return;
    const shape = { from, to: from, ink: this.#inkOf(down) };
    /** @param {PointerEvent} event */
    const stretch = (event) => {
      const to = nameOf(document.elementFromPoint(event.x, event.y));
      // No arrow ends in a hand.
      shape.to = to === from || !isInHand(to) ? to : "";
      this.#draw();
    };
    this.#unfinished = shape;
    this.#draw();
    addEventListener("pointermove", stretch);
    const up = await release;
    removeEventListener("pointermove", stretch);
    if (this.#unfinished !== shape) return;
    stretch(up);
    this.#finish(up.type === "pointerup" && shape.to ? shape : null);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    if (!this.#hasPen || down.button !== 0 || !nameOf(down.target)) return;
    down.stopPropagation();
    // A second finger is pinching.
    if (!down.isPrimary) return this.#finish(null);
    const press = new AbortController();
    /** @type {Promise<PointerEvent>} */
    const release = new Promise((resolve) => {
      addEventListener("pointerup", resolve, { signal: press.signal });
      addEventListener("pointercancel", resolve, { signal: press.signal });
    });
    this.trace(down, release).finally(() => press.abort());
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const name = nameOf(event.target);
    if (!name) return;
    if (!this.#hasPen) return this.#clear();
    event.stopImmediatePropagation();
    // A keyboard chooses one end and then the other.
    if (event.detail > 0) return;
    if (this.#unfinished && (name === this.#unfinished.from || !isInHand(name)))
      return this.#finish({ ...this.#unfinished, to: name });
    this.#unfinished = { from: name, to: name, ink: this.#inkOf(event) };
    this.#draw();
  }

  /** @param {MouseEvent} event */
  #inkOf({ shiftKey, ctrlKey, altKey, metaKey }) {
    const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
    if (isRed || isBlue) return isRed && isBlue ? "yellow" : isRed ? "red" : "blue";
    return this.#hasPen ? find(this.#bar, ":checked", HTMLInputElement).value : "green";
  }

  /** The same shape again takes it away, or in another colour replaces it. @param {Shape | null} shape */
  #finish(shape) {
    const old = this.#shapes.find(({ from, to }) => from === shape?.from && to === shape.to);
    this.#shapes = this.#shapes.filter((it) => it !== old);
    if (shape && shape.ink !== old?.ink) this.#shapes.push(shape);
    this.#unfinished = null;
    this.#draw();
    this.listener?.(this.#shapes);
  }

  #clear() {
    this.#shapes = [];
    this.#finish(null);
  }

  #draw() {
    const drawn = [...this.#others, ...this.#shapes, this.#unfinished].flatMap((shape) => {
      const [from, to] = shape?.to ? [this.#placeOf(shape.from), this.#placeOf(shape.to)] : [];
      if (!shape || !from || !to) return [];
      const mark =
        shape.from === shape.to
          ? svgElement("circle", { cx: to[0], cy: to[1], r: 0.45 })
          : arrowBetween(from, to, 0.1);
      mark.setAttribute("data-ink", shape.ink);
      mark.classList.toggle("unfinished", shape === this.#unfinished);
      return mark;
    });
    this.#layer.replaceChildren(...drawn);
  }

  /**
   * In squares from the top left.
   * @param {string} name
   * @returns {[number, number] | undefined}
   */
  #placeOf(name) {
    if (!isInHand(name)) return centreOf(this.#board, name, this.#bottom);
    const held = this.#board.querySelector(`[data-hand="${name}"]`)?.getBoundingClientRect();
    const { x, y, width } = this.#layer.getBoundingClientRect();
    const side = width / Number(this.#board.dataset.files);
    if (!held || !side) return;
    return [(held.x + held.width / 2 - x) / side, (held.y + held.height / 2 - y) / side];
  }
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  const { square, hand } = closest(target, "[data-spot]")?.dataset ?? {};
  return square ?? hand ?? "";
}

/** @param {string} name */
function isInHand(name) {
  return name.includes("-");
}

const sheet = element("link", {
  rel: "stylesheet",
  href: new URL("../../css/sketch.css", import.meta.url).href,
});
await new Promise((resolve) => {
  sheet.onload = sheet.onerror = resolve;
  document.head.append(sheet);
});

const board = find(document, "komadai-board", Board);
export const sketch = new Sketch(board);
board.sketch = sketch;
board.draw();
