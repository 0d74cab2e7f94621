/** The board that the host shows to everyone: the host leads it, and the others follow. */

import { Latest } from "../friend/latest.js";
import { blankNotebook, Game } from "../game/game.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";

/** @import { Notebook } from "../../../../coach/api.d.ts" */
/** @import { BoardLine, BoardShape, RoomView } from "../../../../server/api.d.ts" */
/** @import { Branch } from "../game/tree.js" */
/** @import { RoomLink } from "./link.js" */

/** @typedef {{ game?: string, line?: BoardLine }} Show */

/** As many as the server takes. */
const MOST_SHAPES = 64;

export class Demonstration {
  /** Null while nothing is on the board. @type {Game | null} */
  game = null;
  /** Whether the others see it. The host can also have it alone, to set a problem. */
  isPublic = false;
  /** Whether the host has White at the bottom. */
  isFlipped = false;
  /** The position that the room is known to be shown. Null while the board is being brought to another. @type {Branch | null} */
  #agreed = null;
  /** What the server last said was shown. */
  #heard = "null";
  /** What it should be showing, if this page has chosen that. @type {Show} */
  #chosen = {};
  /** Whether this page has had the board. Until then it takes up what another has shown, as after a reload. */
  #hasLed = false;
  /** The host's arrows and circles, and the position that they are about. @type {{ on: Branch, shapes: BoardShape[] } | null} */
  #drawn = null;
  #link;
  #variant;
  #listener;
  #sender;

  /**
   * @param {RoomLink} link
   * @param {string} variant
   * @param {{ changed: () => void, refused: (reason: string) => void }} listener
   */
  constructor(link, variant, listener) {
    this.#link = link;
    this.#variant = variant;
    this.#listener = listener;
    const send = (/** @type {Show} */ show, /** @type {AbortSignal} */ signal) =>
      link.post("board", { ...show, is_flipped: this.isFlipped, shapes: this.shapes }, signal);
    this.#sender = new Latest(send, listener.changed, listener.refused);
  }

  /** What the host has drawn on the position that is on the board. */
  get shapes() {
    return this.#drawn && this.#drawn.on === this.game?.current.position ? this.#drawn.shapes : [];
  }

  /**
   * Takes in what the room is shown.
   * @param {RoomView} view
   * @param {boolean} isReconnected A server that has restarted has forgotten it, and is told again.
   */
  hear(view, isReconnected) {
    this.#hearBoard(view, isReconnected);
    if (!this.#hasLed) this.#drawn = this.#agreed && { on: this.#agreed, shapes: view.shapes };
  }

  /** @type {(view: RoomView, isReconnected: boolean) => void} */
  #hearBoard({ show, shown_game, is_flipped, is_host }, isReconnected) {
    if (!this.#hasLed) this.isFlipped = is_flipped;
    if (!show && isReconnected && is_host && this.isPublic) return this.#send(this.#chosen);
    const heard = JSON.stringify(show);
    const isNews = heard !== this.#heard;
    this.#heard = heard;
    // The host's own steps come back late, and the board may have gone on since.
    const isEcho = is_host && this.#hasLed && this.#chosen.game !== shown_game;
    if (show && isEcho) this.#heard = "";
    if (!isNews || (show && isEcho)) return;
    if (!show) return this.isPublic && !this.#sender.isBusy ? this.#clear() : undefined;
    [this.isPublic, this.#agreed] = [true, null];
    this.#chosen = shown_game ? { game: shown_game } : { line: show };
    const blank = blankNotebook(this.#variant, show.start);
    const game = this.game?.start === blank.start ? this.game : this.#take(blank);
    const node = game.root.reach(show.moves);
    if (shown_game) for (const step of node.path) step.promote();
    game.current = node;
    game.edited();
    this.#agreed = node;
  }

  /** To be called whenever the host's cursor may have moved. A step away from a live game stops following it. */
  attend() {
    const position = this.game?.current.position;
    const isWiped = this.#drawn?.on !== position && this.#drawn?.shapes.length;
    if (isWiped) this.#drawn = null;
    if (!this.game || !this.isPublic) return;
    if (this.#agreed && position !== this.#agreed) this.#publish(this.game);
    // Shapes may have reached the server just after a live game's move, and would be taken to be about that.
    else if (isWiped && this.#hasLed && this.#chosen.game) this.#send(this.#chosen);
  }

  /** @param {BoardShape[]} shapes All that the host now has on the board. */
  draw(shapes) {
    if (!this.game || shapes.length + this.shapes.length === 0) return;
    this.#drawn = { on: this.game.current.position, shapes: shapes.slice(-MOST_SHAPES) };
    this.#hasLed = true;
    if (this.isPublic) this.#send(this.#chosen);
  }

  /** @param {Notebook} notebook */
  open(notebook, isPublic = this.isPublic) {
    this.#agreed = null;
    const game = this.#take(notebook);
    game.go(game.root);
    this.broadcast(isPublic);
  }

  /** @param {string} game One of the room's, which everyone then sees as it goes on. */
  follow(game) {
    this.#clear();
    this.#heard = "";
    this.#send({ game });
  }

  /** @param {boolean} isPublic */
  broadcast(isPublic) {
    const wasPublic = this.isPublic;
    [this.isPublic, this.#hasLed] = [isPublic, true];
    if (isPublic && this.game) this.#publish(this.game);
    else if (wasPublic) this.#send({});
    this.#listener.changed();
  }

  flip() {
    this.isFlipped = !this.isFlipped;
    this.#hasLed = true;
    if (this.isPublic) this.#send(this.#chosen);
  }

  /** For anyone but the host, it is back with the host's next step. */
  close() {
    if (this.#link.view?.is_host) this.broadcast(false);
    this.#clear();
  }

  /**
   * Sends the position as a problem.
   * @param {"mate" | "move"} kind For a move, the last one on the board is the answer.
   */
  async assign(kind) {
    const { game } = this;
    if (!game) return;
    const { parent, entry } = game.current.position;
    if (kind === "mate") {
      const puzzle = await askCoach("own-puzzle", { ...game.recordTo(), start: game.view.sfen, moves: [] });
      await this.#link.act({ action: "assign", problems: [{ kind, puzzle }] });
    } else if (parent && entry.usi) {
      const problem = { kind, sfen: game.viewOf(parent).sfen, answer: entry.usi };
      await this.#link.act({ action: "assign", problems: [problem] });
    } else {
      throw new Error(say("stage-no-move"));
    }
    this.#clear();
  }

  /** @param {Game} game */
  #publish(game) {
    this.#agreed = game.current.position;
    const { start, moves } = game.recordTo();
    this.#send({ line: { start, moves } });
  }

  /** @param {Show} show */
  #send(show) {
    [this.#chosen, this.#hasLed] = [show, true];
    this.#sender.push(show);
  }

  /** @param {Notebook} notebook */
  #take(notebook) {
    this.game?.close();
    this.game = new Game(notebook, { ...this.#listener, isLenient: true });
    return this.game;
  }

  #clear() {
    this.game?.close();
    [this.game, this.isPublic, this.#agreed] = [null, false, null];
    this.#listener.changed();
  }
}
