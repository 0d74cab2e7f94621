/** Dragging, by mouse, pen or finger. A press that hardly moves is left to become a click. */

import { closest } from "../dom.js";

const THRESHOLD_PIXELS = 6;
/** The click that a browser makes of a drag's release follows it within this time. */
const CLICK_ECHO_MILLISECONDS = 100;

/**
 * @typedef {object} DragHandlers
 * @property {(spot: HTMLElement) => boolean} lift Says whether the piece there may be dragged.
 * @property {(square: string | null) => void} release Null if it was let go off the board.
 */

/**
 * @param {HTMLElement} board
 * @param {DragHandlers} handlers
 * @param {string} draggable The selector of the spots that can be dragged from.
 */
export function enableDragging(board, handlers, draggable = ".own[data-spot]") {
  let pressed = false;
  let releasedAt = Number.NEGATIVE_INFINITY;

  board.addEventListener("pointerdown", (down) => {
    const spot = closest(down.target, draggable);
    releasedAt = Number.NEGATIVE_INFINITY;
    if (!spot || pressed || down.button !== 0) return;
    pressed = true;
    const press = new AbortController();
    /** @type {Ghost | null} */
    let ghost = null;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!ghost && distance >= THRESHOLD_PIXELS && handlers.lift(spot)) ghost = new Ghost(board, spot);
      ghost?.moveTo(event);
    };
    /** @param {PointerEvent} event */
    const finish = (event) => {
      if (event.pointerId !== down.pointerId) return;
      pressed = false;
      press.abort();
      if (!ghost) return;
      ghost.remove();
      releasedAt = event.timeStamp;
      // A finger that slipped within one square or piece in hand has tapped it, and keeps it selected.
      if (event.type === "pointerup" && elementAt(event, "[data-spot]") === spot) return;
      const square = event.type === "pointerup" ? elementAt(event, "[data-square]") : null;
      handlers.release(square?.dataset.square ?? null);
    };
    addEventListener("pointermove", follow, { signal: press.signal });
    addEventListener("pointerup", finish, { signal: press.signal });
    addEventListener("pointercancel", finish, { signal: press.signal });
  });

  // Otherwise a quick drag counts as a fling, and the browser takes the next tap as stopping it.
  // A locked board has nothing to drag, and so lets the page scroll.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (pressed && event.cancelable && !board.matches(".locked")) event.preventDefault();
  };
  board.addEventListener("touchmove", holdStill, { passive: false });

  /** @param {MouseEvent} event */
  const swallowEcho = (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - releasedAt < CLICK_ECHO_MILLISECONDS;
    if (!isEcho) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  board.addEventListener("click", swallowEcho, { capture: true });
}

/**
 * @param {PointerEvent} event
 * @param {string} selector
 */
function elementAt(event, selector) {
  return closest(document.elementFromPoint(event.clientX, event.clientY), selector);
}

/** The copy of a piece that follows the pointer. */
class Ghost {
  #element = document.createElement("div");
  #origin;
  /** @type {HTMLElement | null} */
  #hovered = null;

  /**
   * @param {HTMLElement} board
   * @param {HTMLElement} origin
   */
  constructor(board, origin) {
    this.#origin = origin;
    this.#element.className = "ghost";
    this.#element.append(origin.querySelector(".piece")?.cloneNode(true) ?? "");
    origin.classList.add("lifted");
    board.append(this.#element);
  }

  /** @param {PointerEvent} event */
  moveTo(event) {
    this.#element.style.translate = `${event.clientX}px ${event.clientY}px`;
    this.#hovered?.classList.remove("hovered");
    this.#hovered = elementAt(event, "[data-square]");
    this.#hovered?.classList.add("hovered");
  }

  remove() {
    this.#hovered?.classList.remove("hovered");
    this.#origin.classList.remove("lifted");
    this.#element.remove();
  }
}
