/**
 * `<komadai-board>` shows a view and turns taps, drags and keys into moves. It knows no rules.
 *
 * A *spot* is somewhere that a move can start, named as USI names it: `7g`, or `P*` in a hand.
 */

import { closest, find } from "../dom.js";
import { guardTap } from "../double-tap.js";
import { opponent, spotOf } from "../game/position.js";
import { drawArrows } from "./arrow.js";
import { enableDragging } from "./drag.js";
import { enableKeyboard } from "./keyboard.js";
import { slideInto } from "./motion.js";
import { choosePromotion } from "./promotion.js";
import { drawSeat } from "./seat.js";
import { Squares } from "./squares.js";

/** @import { Color, LegalMove, PlacedPiece } from "../../../../coach/api.d.ts" */
/** @import { View } from "../game/view.js" */
/** @import { Aids } from "./aids/aids.js" */
/** @import { Sketch } from "./sketch.js" */

/** @typedef {{ name: string, note: string }} Nameplate */

/**
 * What the page asks the board to show.
 * @typedef {object} Display
 * @property {View} view
 * @property {Color} bottom
 * @property {Record<Color, string>} sideNames
 * @property {Record<Color, Nameplate>} nameplates
 * @property {boolean} locked Whether the side to move may not be moved from this board just now.
 * @property {Color} [premover] The side that is not to move, if its pieces are to be picked up all the same.
 * @property {string[]} [reachable] With a premover, the squares to which the side to move can go.
 * @property {LegalMove} [suggestion]
 * @property {LegalMove[]} [alternatives] Shown faintly beside the suggestion.
 * @property {LegalMove} [mistake] Shown crossed out beside the suggestion.
 * @property {LegalMove | null} [threat] Shown unless there is a suggestion.
 * @property {Record<string, "star" | "attacked" | "loose">} [tokens] By square.
 * @property {PlacedPiece[]} [ghosts] Where pieces should go.
 * @property {string[]} [hinted] Spots to draw the eye to.
 * @property {Label[]} [labels]
 */

/**
 * A word on a move's destination, shown while its piece is selected.
 * @typedef {{ move: LegalMove, text: string, tone: string }} Label
 */

/** @typedef {Display & { selected: string | null, targets: Set<string>, suggested?: string }} Drawing */

/**
 * @typedef {object} BoardListener
 * @property {(move: LegalMove) => void} played
 * @property {(usi: string) => void} attempted A move that is not among the legal ones.
 * @property {(from: string, to: string) => void} [premoved] Whether it will be legal is not known yet.
 * @property {() => void} blocked A piece was touched that this person cannot move now.
 * @property {(targets: string[]) => void} selected
 * @property {(square: string) => boolean} [tapped] Hears first of a tap on a square, and says whether that is all.
 */

const VARIANT = document.body.dataset.variant ?? "";

export class Board extends HTMLElement {
  /** @type {BoardListener | null} */
  listener = null;
  /** Only the pages of the rarer games load these. @type {Aids | null} */
  aids = null;
  /** Loaded when it is first used. @type {Sketch | null} */
  sketch = null;
  /** @type {Display | null} */
  #display = null;
  /** @type {string | null} */
  #selected = null;
  /** A move made by dragging needs no animation. */
  #dragged = "";
  /** A square that was chosen before the legal moves had come. */
  #awaited = "";
  #squares = new Squares(this);
  #promotion = find(this, ".promotion", HTMLDialogElement);

  constructor() {
    super();
    enableKeyboard(this.#squares.grid);
    enableDragging(this, {
      lift: (spot) => this.#pickUp(spot),
      release: (square) => (square ? this.moveTo(square, true) : this.select(null)),
    });
    this.addEventListener("click", (event) => this.#tap(event));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.select(null));

    const sketch = async () => (await import("./sketch.js")).sketch;
    find(this, ".pen", HTMLElement).onclick = async () => (await sketch()).togglePen();
    this.addEventListener(
      "contextmenu",
      (event) => closest(event.target, "[data-spot]") && event.preventDefault(),
    );
    this.addEventListener(
      "pointerdown",
      async (down) => {
        if (down.button !== 2) return;
        const release = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
        (await sketch()).trace(down, release);
      },
      { capture: true },
    );
  }

  /** @param {Display} display */
  show(display) {
    const { view: before, premover } = this.#display ?? {};
    this.#display = display;
    this.classList.toggle("locked", display.locked);
    // A piece that was picked up for a premove stays in the hand when the turn comes, unless it has been taken.
    const isStillHeld =
      premover === display.view.turn && !display.view.last?.taken.includes(this.#selected ?? "");
    if (display.locked || (display.view.sfen !== before?.sfen && !isStillHeld)) {
      this.#selected = null;
      this.#promotion.close();
    }
    if (before?.node && display.view.node?.parent === before.node) {
      this.#drawMoving(before, display.view);
    } else {
      this.draw();
    }
    // The page is in the middle of drawing.
    if (this.#awaited && display.view.legalMoves)
      queueMicrotask(() => this.#awaited && this.moveTo(this.#awaited));
  }

  takeFocus() {
    find(this, '[data-square][tabindex="0"]', HTMLElement).focus({ preventScroll: true });
  }

  /** @param {string} spot Of the side to move. */
  elementAt(spot) {
    return this.#squares.at(spot) ?? this.querySelector(`.own[data-spot="${spot}"]`);
  }

  draw() {
    if (!this.#display) return;
    const { suggestion } = this.#display;
    const suggested = suggestion && spotOf(VARIANT, suggestion);
    const drawing = { ...this.#display, selected: this.#selected, targets: this.#targets(), suggested };
    this.#squares.draw(drawing);
    drawArrows(this, drawing);
    drawSeat(find(this, '[data-seat="top"]', HTMLElement), opponent(drawing.bottom), drawing);
    drawSeat(find(this, '[data-seat="bottom"]', HTMLElement), drawing.bottom, drawing);
    this.aids?.draw(drawing);
    this.sketch?.follow(drawing);
  }

  /**
   * Draws a view that is one move on, with the piece sliding to its square and any captive to the stand.
   * @param {View} before
   * @param {View} after
   */
  #drawMoving(before, after) {
    const move = after.last;
    if (!move) return;
    /** @param {string} spot */
    const elementOf = (spot) =>
      this.#squares.at(spot) ?? this.querySelector(`[data-hand="${move.color}-${spot[0]}"]`);
    const origin = elementOf(spotOf(VARIANT, move))?.getBoundingClientRect();
    this.draw();
    const destination = this.#squares.at(move.to);
    if (move.usi !== this.#dragged) slideInto(destination, origin);
    this.#dragged = "";

    const unchanged = new Set(before.hands.map((held) => JSON.stringify(held)));
    const captive = move.captures && after.hands.find((held) => !unchanged.has(JSON.stringify(held)));
    if (captive) slideInto(elementOf(`${captive.letter}*`), destination?.getBoundingClientRect());
  }

  #movesOfSelected() {
    return this.#display?.view.legalMoves?.filter((move) => spotOf(VARIANT, move) === this.#selected) ?? [];
  }

  #targets() {
    const moves = this.#movesOfSelected();
    return new Set(this.aids?.steps.targets(moves) ?? moves.map(({ to }) => to));
  }

  /** @param {string | null} spot */
  select(spot) {
    this.#awaited = "";
    if (spot === this.#selected) return;
    this.#selected = spot;
    this.draw();
    if (spot && this.#display?.view.legalMoves && !this.#display.premover)
      this.listener?.selected([...this.#targets()].sort());
  }

  /** @param {HTMLElement} spot */
  #pickUp(spot) {
    const allowed = this.#display?.locked === false && spot.classList.contains("own");
    if (allowed) this.select(spot.dataset.spot ?? null);
    return allowed;
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = closest(event.target, "[data-spot]");
    if (!spot) return;
    const { square } = spot.dataset;
    if (square && this.listener?.tapped?.(square)) return;
    const isOwn = spot.classList.contains("own");
    if (square && this.aids?.steps.endsOn(square)) {
      this.moveTo(square);
    } else if (isOwn && spot.dataset.spot === this.#selected) {
      this.select(null);
    } else if (
      square &&
      this.#display?.reachable?.includes(square) &&
      this.#selected?.endsWith("*") === false
    ) {
      // A premove may end on one's own piece, if that can be taken, to take back.
      this.moveTo(square);
    } else if (this.#pickUp(spot)) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard && !square) this.takeFocus();
    } else if (this.#selected && square) {
      this.moveTo(square);
    } else if (this.aids ? isOwn : !spot.classList.contains("vacant")) {
      this.listener?.blocked();
    }
  }

  /**
   * @param {string} square
   * @param {boolean} byDragging
   */
  async moveTo(square, byDragging = false) {
    const [from, view, cell] = [this.#selected, this.#display?.view, this.#squares.at(square)];
    this.#awaited = view?.legalMoves ? "" : square;
    if (!from || !view?.legalMoves || !cell) return;
    if (this.#display?.premover) {
      this.select(null);
      this.listener?.premoved?.(from, square);
      return guardTap();
    }
    const all = this.#movesOfSelected();
    const moves = this.aids ? this.aids.steps.choose(all, square) : all.filter(({ to }) => to === square);
    if (!moves) return this.draw();
    const move = moves.length > 1 ? await choosePromotion(this.#promotion, cell, moves, view.turn) : moves[0];
    if (move) {
      this.#dragged = byDragging ? move.usi : "";
      this.listener?.played(move);
      guardTap();
    }
    // A move that was drawn has put the piece down already.
    this.select(null);
    if (moves.length === 0) this.listener?.attempted(from + square);
  }
}

customElements.define("komadai-board", Board);
