/** `<komadai-openings>` shows a line of the repertoire with its notes, and the player's own games from any position. */

import { Asker } from "../asker.js";
import { closest, find } from "../dom.js";
import { blankNotebook, Game } from "../game/game.js";
import { COLORS, opponent } from "../game/position.js";
import { drawButtons } from "../table/buttons.js";
import { drawMoveList } from "../table/move-list.js";
import { Table } from "../table/table.js";
import { Schedule } from "../train/schedule.js";
import { pageAt, say } from "../words.js";
import { Explorer } from "./explorer.js";

/** @import { Color } from "../../../../coach/api.d.ts" */

/** @typedef {{ id: string, name: string, side: Color, start: string, moves: string[], notes: string[] }} Line */

/** The repertoire is in the page, so that it can be read without a script. @type {Line[]} */
const LINES = [...document.querySelectorAll("[data-line]")].map((item) =>
  JSON.parse(item.getAttribute("data-line") ?? ""),
);

class Openings extends HTMLElement {
  #table = new Table(this);
  #explorer = new Explorer();
  /** @type {Line | undefined} */
  #line;
  /** @type {Color} */
  #bottom = "black";
  #game = this.#newGame();
  /** The position that the explorer's rows are of, and the number of games in them. */
  #explored = "";
  #refused = (/** @type {string} */ clause) => this.#table.messages.notify(say("as-sentence", { clause }));
  #exploring = new Asker(() => {}, this.#refused);

  connectedCallback() {
    this.#table.listen({
      game: () => this.#game,
      played: (usi) => this.#play(usi),
      actions: {
        again: () => this.#followAddress(),
        flip: () => {
          this.#bottom = opponent(this.#bottom);
          this.#draw();
        },
        onward: () => this.#game.go(this.#game.current.children[0]),
        drill: () =>
          location.assign(`${pageAt("train")}?${new URLSearchParams({ line: this.#line?.id ?? "" })}`),
      },
    });
    document.addEventListener("click", (event) => {
      const link = closest(event.target, "[data-line] .watch");
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      history.pushState(null, "", link.href);
      this.#followAddress();
      scrollTo({ top: 0 });
    });
    addEventListener("popstate", () => this.#lineNamed() !== this.#line && this.#followAddress());
    addEventListener("pageshow", () => tickLearnt());
    tickLearnt();
    this.#followAddress();
    // Without a library there is still the repertoire.
    this.#explorer.read(() => this.#draw()).catch(() => {});
  }

  #lineNamed() {
    return LINES.find(({ id }) => id === new URLSearchParams(location.search).get("line"));
  }

  #followAddress() {
    this.#line = this.#lineNamed();
    this.#bottom = this.#line?.side ?? "black";
    this.#game.close();
    this.#game = this.#newGame();
    this.#game.root.grow(this.#line?.moves ?? []);
    this.#game.go(this.#game.root);
  }

  #newGame() {
    const options = {
      changed: () => this.#draw(),
      refused: (/** @type {string} */ clause) => this.#refused(clause),
    };
    return new Game(blankNotebook(this.#table.variant, this.#line?.start), options);
  }

  /** A move off the line takes its place, until the line is begun again. @param {string} usi */
  #play(usi) {
    const next = this.#game.current.position.children[0];
    if (next?.entry.usi === usi) this.#game.go(next);
    else this.#game.play(usi, { isMain: true });
  }

  #draw() {
    const [game, line, table] = [this.#game, this.#line, this.#table];
    const { moves } = game.current;
    const isOnLine = Boolean(line && moves.every((usi, index) => usi === line.moves[index]));
    const next = isOnLine
      ? game.current.children.find(({ entry }) => entry.usi === line?.moves[moves.length])
      : undefined;
    const isAtTheEnd = isOnLine && moves.length === line?.moves.length;
    const note =
      moves.length === 0 ? say("openings-step") : line?.notes[moves.length - 1] || game.current.move?.spoken;
    const detail = !line ? say("openings-choose") : isOnLine ? (note ?? "") : say("openings-off");
    this.ariaBusy = String(game.isBusy);
    table.keepingFocus(() => {
      table.showStatus({
        state: game.isWaiting ? "waiting" : "",
        headline: line?.name ?? say("openings-explore"),
        detail,
      });
      drawButtons(
        this,
        { onward: Boolean(next && next === game.current.children[0]), drill: isAtTheEnd },
        {},
      );
      drawMoveList(find(this, ".move-list", HTMLElement), game);
      table.show({ view: game.view, bottom: this.#bottom, locked: false, suggestion: next?.move });
    });
    this.#explore();
  }

  #explore() {
    const { sfen } = this.#game.current.position;
    const subject = `${sfen} ${this.#explorer.count}`;
    if (!sfen || subject === this.#explored) return;
    this.#explored = subject;
    const body = find(this, ".own-games tbody", HTMLElement);
    // The rows of the position before must not be pressed in this one.
    body.inert = true;
    this.#exploring.run(async (signal) => {
      const rows = await this.#explorer.rows(sfen, (usi) => this.#play(usi), signal);
      body.replaceChildren(...rows);
      body.inert = false;
      for (const color of COLORS) {
        const heading = find(this, `[data-winner="${color}"]`, HTMLElement);
        heading.textContent = heading.dataset.wording?.replace("%", this.#table.sideNames[color]) ?? "";
      }
      find(this, ".own-games table", HTMLElement).hidden = rows.length === 0;
      find(this, ".own-games .none", HTMLElement).hidden = rows.length > 0;
    });
  }
}

/** Marks the lines that are in the player's schedule, and opens the opening that the address names. */
function tickLearnt() {
  const { memories, pending } = new Schedule("shogi").kept.value;
  for (const [index, item] of [...document.querySelectorAll("[data-line]")].entries()) {
    const id = LINES[index]?.id ?? "";
    find(item, ".learnt", HTMLElement).hidden = !(id in memories || pending.some(({ key }) => key === id));
  }
  const named = document.getElementById(location.hash.slice(1));
  if (named instanceof HTMLDetailsElement) named.open = true;
}

customElements.define("komadai-openings", Openings);
