/** `<komadai-puzzles>` chooses puzzles, and joins an attempt at one to the board and the controls around it. */

import { Asker } from "../asker.js";
import { copyText } from "../clipboard.js";
import { find } from "../dom.js";
import { turnOf } from "../game/position.js";
import { playSound } from "../sound.js";
import { drawButtons } from "../table/buttons.js";
import { Table } from "../table/table.js";
import { askCoach } from "../transport.js";
import { say } from "../words.js";
import { Attempt, unfinishedPuzzle } from "./attempt.js";
import { Collection } from "./collection.js";
import { drawPanel, statusOf } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { Theme } from "../../../../coach/api.d.ts" */
/** @import { Choice } from "./attempt.js" */

class Puzzles extends HTMLElement {
  #table = new Table(this);
  #filters = ["plies", "theme"].map((name) => find(this, `[name="${name}"]`, HTMLSelectElement));
  /** The address names a problem from the library as `own`, and a puzzle that is built in as `id`. */
  #parameter = new URLSearchParams(location.search).has("own") ? "own" : "id";
  #progress = new (this.#parameter === "own" ? Collection : Progress)(this.#table.variant);
  /** @type {Attempt | null} */
  #attempt = null;
  /** The puzzle that is being asked for; null for whichever should come next. @type {string | null} */
  #wanted = null;
  /** The problem from the library that was last asked for. */
  #wantedOwn = "";
  #choosing = new Asker(
    () => this.#draw(),
    (reason) => this.#lackPuzzle(reason),
  );

  connectedCallback() {
    this.classList.toggle("own", this.#parameter === "own");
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
    if (!this.#choosing.isBusy && query.get(this.#parameter) === this.#attempt?.choice.puzzle.id) return;
    if (this.#parameter === "own") return this.#choose(query.get("own") ?? "");
    for (const filter of this.#filters) {
      filter.value = query.get(filter.name) ?? "";
      filter.selectedIndex = Math.max(filter.selectedIndex, 0);
    }
    const isFiltered = this.#filters.some(({ value }) => value);
    this.#choose(query.get("id") ?? (isFiltered ? null : unfinishedPuzzle(this.#table.variant)));
  }

  /** @param {string | null} id */
  #choose(id) {
    const progress = this.#progress;
    this.#wanted = id;
    this.#choosing.run(async (signal) => {
      const choosing =
        progress instanceof Collection
          ? this.#chooseOwn(progress, id, signal)
          : this.#chooseBuiltIn(progress, id, signal);
      this.#open(await choosing);
    });
    this.#draw();
  }

  /** @type {(collection: Collection, id: string | null, signal: AbortSignal) => Promise<Choice>} */
  async #chooseOwn(collection, id, signal) {
    const shown = new URLSearchParams(location.search).get("own") ?? "";
    if (id === null && collection.open.length === 0) this.#table.messages.notify(say("puzzle-all-solved"));
    this.#wantedOwn = id ?? collection.after(shown);
    return (await import("./own.js")).ownChoice(this.#wantedOwn, signal);
  }

  /** @type {(progress: Progress, id: string | null, signal: AbortSignal) => Promise<Choice>} */
  #chooseBuiltIn(progress, id, signal) {
    const [plies, theme] = this.#filters.map(({ value }) => value);
    const { rating, seen } = progress.current;
    const shown = this.#attempt?.choice.puzzle.id;
    const query = {
      variant: this.#table.variant,
      id,
      plies: Number(plies) || null,
      theme: /** @type {Theme} */ (theme) || null,
      rating,
      due: progress.due.filter((due) => due !== shown),
      seen,
      seed: Math.floor(Math.random() * 2 ** 32),
    };
    return askCoach("puzzle", query, signal);
  }

  /** @param {string} reason */
  #lackPuzzle(reason) {
    if (this.#progress instanceof Collection) return this.#lackOwn(this.#progress, reason);
    const [wasNamed, [length]] = [this.#wanted !== null, this.#filters];
    this.#table.messages.notify(wasNamed ? say("puzzle-unknown") : say("puzzle-none"));
    if (!wasNamed && !length?.value) return;
    if (!wasNamed && length) length.value = "";
    this.#choose(null);
  }

  /**
   * A problem that has been erased leaves the collection. With none left, the page goes back to the usual puzzles.
   * @param {Collection} collection
   * @param {string} reason
   */
  #lackOwn(collection, reason) {
    const next = collection.after(this.#wantedOwn);
    collection.choose(collection.kept.value.ids.filter((id) => id !== this.#wantedOwn));
    this.#table.messages.notify(reason);
    if (next !== this.#wantedOwn) return this.#choose(next);
    [this.#parameter, this.#progress] = ["id", new Progress(this.#table.variant)];
    this.classList.remove("own");
    this.#choose(null);
  }

  /** @param {Choice} choice */
  #open(choice) {
    const [{ id, variant }, { messages }, isNext] = [choice.puzzle, this.#table, this.#wanted === null];
    if (variant !== this.#table.variant)
      return location.replace(
        `${find(this, `[data-puzzles="${variant}"]`, HTMLAnchorElement).href}?${new URLSearchParams({ [this.#parameter]: id })}`,
      );
    const chosen = this.#filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    const address = `?${new URLSearchParams([[this.#parameter, id], ...chosen])}`;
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
    const isSolving = this.#choosing.isBusy && this.#parameter === "own";
    const solving = { state: "waiting", headline: say("puzzle-solving"), detail: "" };
    if (!attempt) return isSolving ? table.showStatus(solving) : undefined;
    const { game, state, hintSteps } = attempt;
    const attacker = turnOf(attempt.choice.puzzle.sfen);
    const isOpen = !isBusy && state === "playing" && game.current === game.head;
    const hint = isOpen ? attempt.hint : null;
    table.keepingFocus(() => {
      table.showStatus(isSolving ? solving : statusOf(attempt));
      drawPanel(this, attempt, this.#progress);
      const offered = { retry: state === "refuted", onward: state === "solved" || state === "unfit" };
      drawButtons(this, offered, { hint: isOpen, first: game.head !== game.root });
      table.show({
        view: game.view,
        bottom: attacker,
        nameplate: (color) => ({
          name: color === attacker ? say("you-name") : say("puzzle-defender"),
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
    const playing = say("puzzle-their-piece", { side: this.#table.sideNames[turnOf(game.start)] });
    return {
      playing,
      refuted: say("puzzle-take-back"),
      solved: say("puzzle-is-solved"),
      unfit: this.#attempt.message,
    }[state];
  }
}

customElements.define("komadai-puzzles", Puzzles);
