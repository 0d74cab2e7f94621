/** `<komadai-puzzles>` chooses puzzles, and joins an attempt at one to the board and the controls around it. */

import { Asker } from "../asker.js";
import { copyText } from "../clipboard.js";
import { find } from "../dom.js";
import { playSound } from "../sound.js";
import { drawButtons } from "../table/buttons.js";
import { Table } from "../table/table.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { Attempt, unfinishedPuzzle } from "./attempt.js";
import { drawPanel, statusOf } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { PuzzleChoice, Theme } from "../../../../coach/api.d.ts" */

class Puzzles extends HTMLElement {
  #table = new Table(this);
  #filters = ["plies", "theme"].map((name) => find(this, `[name="${name}"]`, HTMLSelectElement));
  #progress = new Progress(this.#table.variant);
  /** @type {Attempt | null} */
  #attempt = null;
  /** The puzzle that is being asked for; null for whichever should come next. @type {string | null} */
  #wanted = null;
  #choosing = new Asker(
    () => this.#draw(),
    () => this.#lackPuzzle(),
  );

  connectedCallback() {
    this.#table.listen({
      game: () => this.#attempt?.game,
      played: (usi) => this.#attempt?.play(usi),
      whyBlocked: () => this.#whyBlocked(),
      actions: {
        retry: () => this.#attempt?.retry(),
        first: () => this.#attempt?.restart(),
        hint: () => this.#attempt?.giveHint(),
        link: () => this.#copyLink(),
        onward: () => this.#choose(null),
        next: () => {
          this.#attempt?.decide("skipped");
          this.#choose(null);
        },
      },
    });
    for (const filter of this.#filters) filter.addEventListener("change", () => this.#choose(null));
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress();
  }

  /** The address holds the puzzle and the choice of length and theme, so a reload keeps them. */
  #followAddress() {
    const query = new URLSearchParams(location.search);
    if (!this.#choosing.isBusy && query.get("id") === this.#attempt?.choice.puzzle.id) return;
    for (const filter of this.#filters) {
      filter.value = query.get(filter.name) ?? "";
      filter.selectedIndex = Math.max(filter.selectedIndex, 0);
    }
    const isFiltered = this.#filters.some(({ value }) => value);
    this.#choose(query.get("id") ?? (isFiltered ? null : unfinishedPuzzle(this.#table.variant)));
  }

  /** @param {string | null} id */
  #choose(id) {
    const [plies, theme] = this.#filters.map(({ value }) => value);
    const { rating, seen } = this.#progress.current;
    const shown = this.#attempt?.choice.puzzle.id;
    const query = {
      variant: this.#table.variant,
      id,
      plies: Number(plies) || null,
      theme: /** @type {Theme} */ (theme) || null,
      rating,
      due: this.#progress.due.filter((due) => due !== shown),
      seen,
      seed: Math.floor(Math.random() * 2 ** 32),
    };
    this.#wanted = id;
    this.#choosing.run(async (signal) => this.#open(await askCoach("puzzle", query, signal)));
    this.#draw();
  }

  #lackPuzzle() {
    const [wasNamed, [length]] = [this.#wanted !== null, this.#filters];
    this.#table.messages.notify(wasNamed ? say("puzzle-unknown") : say("puzzle-none"));
    if (!wasNamed && !length?.value) return;
    if (!wasNamed && length) length.value = "";
    this.#choose(null);
  }

  /** @param {PuzzleChoice} choice */
  #open(choice) {
    const [{ id, variant }, { messages }, isNext] = [choice.puzzle, this.#table, this.#wanted === null];
    if (variant !== this.#table.variant)
      return location.replace(
        `${find(this, `[data-puzzles="${variant}"]`, HTMLAnchorElement).href}?id=${id}`,
      );
    const chosen = this.#filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    const address = `?${new URLSearchParams([["id", id], ...chosen])}`;
    history[isNext && this.#attempt ? "pushState" : "replaceState"](null, "", address + location.hash);
    this.#attempt?.close();
    const attempt = new Attempt(choice, this.#progress, {
      changed: () => this.#draw(),
      told: () => {
        if (attempt.state === "solved") playSound("win");
        messages.announce(attempt.message);
      },
      refused: (reason) => {
        playSound("refusal");
        messages.notify(reason);
      },
    });
    // The puzzle that is left starts afresh next time, and so does one that has come round.
    if (isNext) for (const each of [this.#attempt, attempt]) each?.forget();
    this.#attempt = attempt;
    attempt.open();
    messages.announce(say("as-sentence", { clause: choice.task }));
  }

  #draw() {
    const [attempt, table] = [this.#attempt, this.#table];
    const isBusy = !attempt || attempt.isBusy || this.#choosing.isBusy;
    this.ariaBusy = String(isBusy);
    if (this.#choosing.isWaiting) table.messages.notify(say("unreachable-waiting"));
    if (!attempt) return;
    const { game, state, hintSteps } = attempt;
    const isOpen = !isBusy && state === "playing" && game.current === game.head;
    const hint = isOpen ? attempt.hint : null;
    table.keepingFocus(() => {
      table.showStatus(statusOf(attempt));
      drawPanel(this, attempt, this.#progress);
      const offered = { retry: state === "refuted", onward: state === "solved" };
      drawButtons(this, offered, { hint: isOpen, first: game.head !== game.root });
      table.show({
        view: game.view,
        bottom: "black",
        nameplate: (color) => ({
          name: color === "black" ? say("you-name") : say("puzzle-defender"),
          note: table.sideNames[color],
        }),
        locked: !isOpen,
        hinted: hint ? [hint.move.from, hint.move.to].slice(0, hintSteps) : [],
        suggestion: hint && hintSteps === hint.steps.length ? hint.move : undefined,
      });
    });
  }

  async #copyLink() {
    const link = new URL(`?id=${this.#attempt?.choice.puzzle.id}`, location.href).href;
    this.#table.messages.notify((await copyText(link, this)) ? say("puzzle-copied") : link);
  }

  #whyBlocked() {
    if (!this.#attempt || this.#attempt.isBusy) return "";
    const { game, state } = this.#attempt;
    if (game.current !== game.head) return say("puzzle-earlier");
    const playing = say("puzzle-their-piece", { side: this.#table.sideNames.black });
    return { playing, refuted: say("puzzle-take-back"), solved: say("puzzle-is-solved") }[state];
  }
}

customElements.define("komadai-puzzles", Puzzles);
