/** Setting up a position. Any arrangement can be made, and the coach says what is wrong with it. */

import { Asker } from "../asker.js";
import { enableDragging } from "../board/drag.js";
import { find } from "../dom.js";
import { handsOf, heldAs, lettersOf, readSfen, writeSfen } from "../game/position.js";
import { forget, load, save } from "../storage.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { Palette } from "./palette.js";

/** @import { Color, Inspection, Kind, Piece } from "../../../../coach/api.d.ts" */
/** @import { View } from "../game/view.js" */
/** @import { Table } from "../table/table.js" */

export class Editor {
  /** The arrangement, as the board can show it; null while the editor is closed. @type {View | null} */
  view = null;
  /** Null while it is awaited. @type {Inspection | null} */
  inspection = null;
  /** The square of a piece that is being moved. */
  lifted = "";
  /** The position that it was opened on. */
  origin = "";
  #form;
  #variant;
  /** An arrangement is stored under this name until it is analysed, as it may be no game yet. */
  #draft;
  /** The field for each piece in each hand, by its letter in SFEN. */
  #hands;
  #palette;
  #asker;
  #changed;

  /**
   * @param {HTMLFormElement} form
   * @param {Table} table
   * @param {string} name Under which its draft is stored.
   * @param {() => void} changed
   */
  constructor(form, { variant, board }, name, changed) {
    this.#form = form;
    this.#variant = variant;
    this.#draft = `arrangement.${name}`;
    this.#changed = changed;
    this.#palette = new Palette(find(form, ".palette", HTMLElement), variant);
    const inputs = [...form.querySelectorAll("input")].filter(({ type }) => type === "number");
    this.#hands = new Map(
      inputs.map((input) => [lettersOf(variant, /** @type {Piece} */ (input.dataset)), input]),
    );
    const fault = find(form, ".fault", HTMLElement);
    const answered = () => {
      if (this.#asker.isWaiting) fault.textContent = say("unreachable-waiting");
      if (this.inspection) fault.textContent = this.inspection.fault ?? "";
      changed();
    };
    this.#asker = new Asker(answered, (reason) => {
      fault.replaceChildren(reason);
      changed();
    });
    /** @param {HTMLElement} spot */
    const lift = (spot) => {
      this.lifted = spot.dataset.square ?? "";
      return true;
    };
    enableDragging(
      board,
      { lift, release: (square) => this.#carry(square) },
      '[data-mode="editor"] [data-square]:has(.piece)',
    );
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", () => {
      this.lifted = "";
      this.#arrange(this.view?.board ?? []);
    });
  }

  /** What is wrong with the arrangement. */
  get fault() {
    return find(this.#form, ".fault", HTMLElement).textContent ?? "";
  }

  /** Takes up the arrangement that was begun from `sfen` and left, or else begins with that. @param {string} sfen */
  open(sfen) {
    this.#palette.fill();
    const draft = load(this.#draft, 1);
    this.origin = sfen;
    this.#fillIn(
      draft instanceof Object && draft.origin === sfen && typeof draft.sfen === "string" ? draft.sfen : sfen,
    );
  }

  /** @param {string} sfen */
  startFrom(sfen) {
    this.discard();
    this.#fillIn(sfen);
  }

  discard() {
    forget(this.#draft);
  }

  close() {
    this.#asker.stop();
    [this.view, this.lifted] = [null, ""];
  }

  clear() {
    for (const input of this.#hands.values()) input.value = "0";
    this.#arrange([]);
  }

  /** Gives White every piece that is nowhere else, as mate problems do. */
  giveTheRest() {
    const board = this.view?.board ?? [];
    for (const [letter, input] of this.#hands) {
      const blacks = this.#hands.get(letter.toUpperCase());
      if (blacks === input) continue;
      const standing = board.filter(({ piece }) => heldAs(this.#variant, piece.kind, "white") === letter);
      input.value = String(Math.max(0, Number(input.max) - standing.length - (blacks?.valueAsNumber || 0)));
    }
    this.#arrange(board);
  }

  /** Uses the chosen tool on a square. Putting a piece where it already stands takes it off. @param {string} square */
  tap(square) {
    const board = this.view?.board ?? [];
    const tool = String(new FormData(this.#form).get("tool"));
    const [color, kind] = /** @type {[Color, Kind | undefined]} */ (tool.split(" "));
    const there = board.find((placed) => placed.square === square)?.piece;
    if (tool === "move" && this.lifted) return this.#carry(square);
    this.lifted = tool === "move" && there ? square : "";
    if (tool === "move") return this.#changed();
    const others = board.filter((placed) => placed.square !== square);
    const isThere = there?.color === color && there.kind === kind;
    this.#arrange(kind && !isThere ? [...others, { square, piece: { color, kind } }] : others);
  }

  /** Moves the lifted piece. @param {string | null} square Null takes it off. */
  #carry(square) {
    const [board, from] = [this.view?.board ?? [], this.lifted];
    const piece = board.find((placed) => placed.square === from)?.piece;
    const others = board.filter((placed) => placed.square !== square && placed.square !== from);
    this.lifted = "";
    this.#arrange(piece && square ? [...others, { square, piece }] : others);
  }

  /** @param {string} sfen */
  #fillIn(sfen) {
    const { board, hands, turn } = readSfen(this.#variant, sfen);
    const counts = new Map(hands.map(({ piece, count }) => [lettersOf(this.#variant, piece), count]));
    for (const [letter, input] of this.#hands) input.value = String(counts.get(letter) ?? 0);
    find(this.#form, `[name="turn"][value="${turn}"]`, HTMLInputElement).checked = true;
    this.#show(board);
  }

  /** A change by the person, which is kept. @param {View["board"]} board */
  #arrange(board) {
    const before = this.view?.sfen;
    if (!before) return;
    const sfen = this.#show(board);
    if (sfen !== before) save(this.#draft, 1, { sfen, origin: this.origin });
  }

  /** @param {View["board"]} board The hands and the turn are the form's. */
  #show(board) {
    const variant = this.#variant;
    const turn = /** @type {Color} */ (new FormData(this.#form).get("turn"));
    const hands = handsOf(variant, (letter) =>
      Math.min(99, Math.trunc(this.#hands.get(letter)?.valueAsNumber ?? 0)),
    );
    const position = { board, hands, turn, number: 1 };
    const sfen = writeSfen(variant, position);
    this.view = {
      ...position,
      sfen,
      node: null,
      check: null,
      last: null,
      legalMoves: [],
      outcome: null,
      ending: null,
    };
    this.inspection = null;
    this.#changed();
    this.#asker.run(async (signal) => {
      this.inspection = await askCoach("inspect", { variant, sfen }, signal);
    });
    return sfen;
  }
}
