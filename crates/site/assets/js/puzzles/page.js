/** `<komadai-puzzles>` chooses puzzles, and joins an attempt at one to the board and the controls around it. */

import { Asker } from "../asker.js";
import { copyText } from "../clipboard.js";
import { today } from "../dates.js";
import { find } from "../dom.js";
import { drawButtons } from "../table/buttons.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { unfinishedPuzzle } from "./attempt.js";
import { Collection } from "./collection.js";
import { drawPanel, statusOf } from "./panel.js";
import { Progress } from "./progress.js";
import { Run } from "./run.js";
import { attemptAt, attemptControls, drawAttempt } from "./stage.js";

/** @import { PuzzleQuery, Theme } from "../../../../coach/api.d.ts" */
/** @import { Attempt, Choice } from "./attempt.js" */

/** In a run, a verdict stays this long before the next puzzle. */
const TICK_MILLISECONDS = 500;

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
  /** @type {Run | null} */
  #run = null;
  #ticker = 0;
  #choosing = new Asker(
    () => this.#draw(),
    (reason) => this.#lackPuzzle(reason),
  );

  connectedCallback() {
    this.classList.toggle("own", this.#parameter === "own");
    this.#table.listen(
      attemptControls(() => this.#attempt, this.#table, {
        link: () => this.#copyLink(),
        onward: () => this.#choose(null),
        daily: () => {
          this.#endRun();
          this.#choose(null, { daily: today() });
        },
        run: () => this.#startRun(),
        sheet: () => this.#offerSheet(),
        again: () => this.#startRun(),
        next: () => {
          const isRunning = this.#run && !this.#run.isOver;
          this.#attempt?.decide("skipped");
          // A skip that ends a run leaves its result to be read.
          if (isRunning && this.#run?.isOver) this.#draw();
          else this.#choose(null);
        },
      }),
    );
    for (const filter of this.#filters) filter.addEventListener("change", () => this.#choose(null));
    document.addEventListener("settings", () => this.#draw());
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

  #startRun() {
    this.#endRun();
    const run = new Run(this.#table.variant);
    this.#run = run;
    /** The attempt that was already decided at the last tick. @type {Attempt | null} */
    let decided = null;
    this.#ticker = setInterval(() => {
      const attempt = this.#choosing.isBusy ? null : this.#attempt;
      if (run.isOver) {
        clearInterval(this.#ticker);
        this.#table.messages.announce(run.result);
      } else if (attempt && attempt === decided) this.#choose(null);
      decided = attempt?.state === "playing" ? null : attempt;
      this.#draw();
    }, TICK_MILLISECONDS);
    this.#choose(null);
  }

  #endRun() {
    clearInterval(this.#ticker);
    this.#run = null;
  }

  /**
   * @param {string | null} id
   * @param {Partial<PuzzleQuery>} [wish]
   */
  #choose(id, wish) {
    if (id !== null || this.#run?.isOver) this.#endRun();
    if (this.#attempt) scrollTo({ top: 0 });
    const progress = this.#progress;
    this.#wanted = id;
    this.#choosing.run(async (signal) => {
      const choosing =
        progress instanceof Collection
          ? this.#chooseOwn(progress, id, signal)
          : this.#chooseBuiltIn(progress, { id, ...wish }, signal);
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

  /** @type {(progress: Progress, wish: Partial<PuzzleQuery>, signal: AbortSignal) => Promise<Choice>} */
  #chooseBuiltIn(progress, wish, signal) {
    const due = progress.due.filter((due) => due !== this.#attempt?.choice.puzzle.id);
    return progress.choose({ ...this.#selection, due, ...this.#run?.wish, ...wish }, signal);
  }

  get #selection() {
    const [plies, theme] = this.#filters.map(({ value }) => value);
    return { plies: Number(plies) || null, theme: /** @type {Theme} */ (theme) || null };
  }

  async #offerSheet() {
    const sheet = await import("./worksheet.js").catch(() => null);
    if (!sheet) return this.#table.messages.notify(say("unreachable-retry"));
    const { sideNames } = this.#table;
    sheet.offer({ source: this.#progress, selection: this.#selection, shown: this.#wantedOwn, sideNames });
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
    history[isNext && this.#attempt && !this.#run ? "pushState" : "replaceState"](
      null,
      "",
      address + location.hash,
    );
    this.#attempt?.close();
    const attempt = attemptAt(choice, this.#run ?? this.#progress, this.#table, () => this.#draw());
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
    const run = this.#run;
    for (const filter of this.#filters) filter.disabled = run !== null && !run.isOver;
    const status = isSolving ? solving : statusOf(attempt);
    table.keepingFocus(() => {
      if (run?.isOver) table.showStatus({ state: "over", headline: say("run-over"), detail: run.result });
      else table.showStatus({ ...status, detail: run?.standing ?? status.detail });
      drawPanel(this, attempt, this.#progress);
      drawAttempt(this, table, attempt, isBusy || Boolean(run?.isOver));
      drawButtons(this, { again: Boolean(run?.isOver) }, {});
      if (run) drawButtons(this, { retry: false, onward: run.isOver }, { hint: false, first: false });
    });
  }

  async #copyLink() {
    const link = new URL(`?id=${this.#attempt?.choice.puzzle.id}`, location.href).href;
    this.#table.messages.notify((await copyText(link, this)) ? say("puzzle-copied") : link);
  }
}

customElements.define("komadai-puzzles", Puzzles);
