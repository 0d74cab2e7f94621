/** `<komadai-puzzles>` chooses puzzles, and joins an attempt at one to the board and the controls around it. */

import { Board } from "../board/board.js";
import { copyText } from "../clipboard.js";
import { find, followButtons } from "../dom.js";
import { playMoveSound, playSound } from "../sound.js";
import { Messages } from "../table/messages.js";
import { askCoach, persist } from "../transport.js";
import { say } from "../words.js";
import { Attempt } from "./attempt.js";
import { drawPanel } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { PuzzleChoice, Theme, VariantId, View } from "../../../../coach/api.d.ts" */

class Puzzles extends HTMLElement {
  #variant = /** @type {VariantId} */ (this.dataset.variant);
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  #board = find(this, "komadai-board", Board);
  #filters = ["plies", "theme"].map((name) => find(this, `[name="${name}"]`, HTMLSelectElement));
  #messages = new Messages(this);
  #progress = new Progress(this.#variant);
  /** @type {Attempt | null} */
  #attempt = null;
  /** How this attempt changed the rating. */
  #change = 0;
  #choosing = new AbortController();
  #isChoosing = false;

  /** What each `[data-action]` button does. @type {Record<string, (attempt: Attempt) => unknown>} */
  #actions = {
    retry: (attempt) => attempt.retry(),
    first: (attempt) => attempt.restart(),
    hint: (attempt) => attempt.giveHint().then(() => this.#messages.announce(attempt.message)),
    link: () => this.#copyLink(),
    onward: () => this.#choose(null),
    next: (attempt) => {
      attempt.decide("skipped");
      this.#choose(null);
    },
  };

  connectedCallback() {
    this.#board.listener = {
      played: ({ usi }) => this.#play(usi),
      attempted: (usi) => this.#explain(usi),
      blocked: () => this.#messages.notify(this.#whyBlocked()),
      selected: (targets) => this.#messages.select(targets),
    };
    followButtons(
      this,
      (action) => this.#attempt && this.#actions[action]?.(this.#attempt),
      (ply) => this.#attempt?.state !== "asking" && this.#attempt?.lookAt(ply),
    );
    for (const filter of this.#filters) filter.addEventListener("change", () => this.#choose(null));
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress();
  }

  /** The address holds the puzzle and the choice of length and theme, so a reload keeps them. */
  #followAddress() {
    const query = new URLSearchParams(location.search);
    if (this.#attempt && query.get("id") === this.#attempt.choice.puzzle.id) return;
    for (const filter of this.#filters) {
      filter.value = query.get(filter.name) ?? "";
      filter.selectedIndex = Math.max(filter.selectedIndex, 0);
    }
    this.#choose(query.get("id"));
  }

  /** @param {string | null} id Null for whichever should come next. */
  #choose(id) {
    this.#choosing.abort();
    this.#choosing = new AbortController();
    const { signal } = this.#choosing;
    const [plies, theme] = this.#filters.map(({ value }) => value);
    const { rating, seen } = this.#progress.current;
    const shown = this.#attempt?.choice.puzzle.id;
    const query = {
      variant: this.#variant,
      id,
      plies: Number(plies) || null,
      theme: /** @type {Theme} */ (theme) || null,
      rating,
      due: this.#progress.due.filter((due) => due !== shown),
      seen,
      seed: Math.floor(Math.random() * 2 ** 32),
    };
    this.#isChoosing = true;
    this.#draw();
    persist(signal, async () => this.#open(await askCoach("puzzle", query, signal), id === null), {
      done: () => {},
      waiting: () => this.#messages.notify(say("unreachable-waiting")),
      refused: () => this.#lackPuzzle(id !== null),
    });
  }

  /** @param {boolean} wasNamed */
  #lackPuzzle(wasNamed) {
    this.#messages.notify(wasNamed ? say("puzzle-unknown") : say("puzzle-none"));
    const [length] = this.#filters;
    if (!wasNamed && !length?.value) return;
    if (!wasNamed && length) length.value = "";
    this.#choose(null);
  }

  /**
   * @param {PuzzleChoice} choice
   * @param {boolean} isNewAddress
   */
  #open(choice, isNewAddress) {
    const { id, variant } = choice.puzzle;
    if (variant !== this.#variant) {
      return location.replace(
        `${find(this, `[data-puzzles="${variant}"]`, HTMLAnchorElement).href}?id=${id}`,
      );
    }
    const chosen = this.#filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    const address = `?${new URLSearchParams([["id", id], ...chosen])}`;
    history[isNewAddress && this.#attempt ? "pushState" : "replaceState"](null, "", address + location.hash);
    this.#attempt?.abandon();
    this.#change = 0;
    this.#isChoosing = false;
    this.#attempt = new Attempt(choice, {
      changed: () => this.#draw(),
      moved: (view) => this.#proclaim(view),
      remarked: (message) => {
        playSound("refusal");
        this.#messages.notify(message);
      },
      decided: (result) => {
        this.#change = this.#progress.mark(choice.puzzle, result);
      },
    });
    this.#attempt.restart();
    this.#messages.announce(say("as-sentence", { clause: choice.task }));
  }

  /** @param {string} usi */
  async #play(usi) {
    const attempt = this.#attempt;
    await attempt?.play(usi);
    if (attempt?.state === "solved") playSound("win");
    if (attempt?.message) this.#messages.announce(attempt.message);
  }

  #draw() {
    const attempt = this.#attempt;
    const isBusy = !attempt || this.#isChoosing || attempt.state === "asking";
    this.ariaBusy = String(isBusy);
    const view = attempt?.earlier ?? attempt?.view;
    if (!attempt || !view) return;
    const focused = document.activeElement;
    const byKeyboard = focused?.matches("button:focus-visible");
    drawPanel(this, attempt, this.#progress, this.#change, isBusy);
    if (byKeyboard && !focused?.checkVisibility()) this.#board.takeFocus();
    const { hint, hintSteps, state, earlier } = attempt;
    this.#board.show({
      view,
      bottom: "black",
      sideNames: this.#sideNames,
      nameplates: {
        black: { name: say("you-name"), note: this.#sideNames.black },
        white: { name: say("puzzle-defender"), note: this.#sideNames.white },
      },
      locked: isBusy || state !== "playing" || earlier !== null,
      hinted: hint && !earlier ? [hint.move.from, hint.move.to].slice(0, hintSteps) : [],
      suggestion: hint && !earlier && hintSteps === hint.steps.length ? hint.move : undefined,
    });
  }

  /** @param {View} view */
  #proclaim(view) {
    const move = view.history.at(-1);
    this.#messages.notify("");
    this.#messages.announce(move?.spoken ?? "");
    if (!view.outcome) playMoveSound(view);
  }

  async #copyLink() {
    const link = new URL(`?id=${this.#attempt?.choice.puzzle.id}`, location.href).href;
    this.#messages.notify((await copyText(link, this)) ? say("puzzle-copied") : link);
  }

  /** @param {string} move */
  #explain(move) {
    const attempt = this.#attempt;
    if (attempt) this.#messages.refuse(attempt.gameAfter(attempt.moves), move);
  }

  #whyBlocked() {
    if (this.#attempt?.earlier) return say("puzzle-earlier");
    const reasons = {
      playing: say("puzzle-their-piece", { side: this.#sideNames.black }),
      refuted: say("puzzle-take-back"),
      solved: say("puzzle-is-solved"),
      asking: "",
    };
    return reasons[this.#attempt?.state ?? "asking"];
  }
}

customElements.define("komadai-puzzles", Puzzles);
