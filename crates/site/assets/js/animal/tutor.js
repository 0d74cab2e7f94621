/** What the solution adds to the page of Animal Shogi: the explorer and turning points. */

import { closest, find } from "../dom.js";
import { isOffline } from "../static/coach.js";
import { isStatic, say } from "../words.js";
import { Solution } from "./solution.js";
import { TurningPoints } from "./turning-points.js";

/** @import { Entry } from "../../../../coach/api.d.ts" */
/** @import { Display } from "../board/board.js" */
/** @import { Match } from "../play/match.js" */
/** @import { Terms } from "../library/card.js" */
/** @import { Explorer } from "./explorer.js" */
/** @import { Table } from "../table/table.js" */

/**
 * What the tutor needs of the page.
 * @typedef {object} TutorHost
 * @property {Table} table
 * @property {() => Match} match
 * @property {() => void} changed
 * @property {(start: string, line: Entry[], terms: Terms) => void} playOn Starts a game with those moves made.
 */

/** @typedef {Pick<Display, "suggestion" | "mistake" | "labels">} Marks */

export class Tutor {
  #page;
  #host;
  #solution;
  /** The static site's first move does not wait for it. @type {Explorer | undefined} */
  #explorer;
  #turningPoints;

  /** What each `[data-teach]` button does. @type {Record<string, () => unknown>} */
  #actions = {
    explore: async () => (this.study ? this.closeExplorer() : (await this.#loadExplorer())?.openGame()),
    "main-line": () => this.#explorer?.showMainLine(),
    "best-line": () => this.#explorer?.showBestLine(),
    "play-from-here": () => this.#explorer?.playFromHere(),
  };

  /**
   * @param {HTMLElement} page
   * @param {TutorHost} host
   */
  constructor(page, host) {
    this.#page = page;
    this.#host = host;
    this.#solution = new Solution(host.changed);
    this.#turningPoints = new TurningPoints(find(page, ".turning-points", HTMLElement), this.#solution, host);
    page.addEventListener("click", ({ target }) => {
      const button = closest(target, "[data-teach]");
      if (button?.ariaDisabled !== "true") this.#actions[button?.dataset.teach ?? ""]?.();
    });
  }

  /** The explorer's own game, while it is open. */
  get study() {
    return this.#explorer?.study ?? null;
  }

  begin() {
    this.#solution.watch();
    const followLink = async () => {
      if (!isStatic || location.hash.includes("explore=")) (await this.#loadExplorer())?.followLink();
    };
    addEventListener("hashchange", followLink);
    followLink();
  }

  async #loadExplorer() {
    const loaded = await import("./explorer.js").catch(() => null);
    if (loaded) this.#explorer ??= new loaded.Explorer(this.#page, this.#solution, this.#host);
    else this.#host.table.messages.notify(say("unreachable-retry"));
    return this.#explorer;
  }

  closeExplorer() {
    this.#explorer?.close();
  }

  /** @returns {Marks} What to show on the board. */
  draw() {
    const { study } = this;
    const { mayMove } = study ?? this.#host.match();
    const isReady = this.#solution.readiness?.ready;
    this.#page.classList.toggle("exploring", study !== null);
    /** @param {string} action */
    const button = (action) => find(this.#page, `[data-teach="${action}"]`, HTMLButtonElement);
    button("explore").ariaPressed = String(study !== null);
    const enabled = {
      "main-line": isReady,
      "best-line": isReady && mayMove,
      "play-from-here": mayMove,
    };
    for (const [action, isEnabled] of Object.entries(enabled))
      button(action).ariaDisabled = String(!isEnabled);
    this.#drawProgress();
    return study && this.#explorer ? this.#explorer.draw() : this.#turningPoints.draw();
  }

  /** Shown only where something is waiting for the solution, or cannot fetch it. */
  #drawProgress() {
    const { readiness } = this.#solution;
    const { terms, game } = this.#host.match();
    const panel = find(this.#page, ".solving", HTMLElement);
    const wantsPerfect = terms.computer !== null && String(terms.level) === panel.dataset.perfectLevel;
    const waiting = this.study
      ? say("solving-values")
      : game.outcome
        ? say("solving-points")
        : wantsPerfect && say("solving-perfect");
    panel.hidden = !waiting || readiness?.ready !== false;
    find(panel, "progress", HTMLProgressElement).value = readiness?.percent ?? 0;
    find(panel, "span", HTMLElement).textContent = waiting || "";
    const lacking = game.outcome ? say("offline-points") : wantsPerfect && say("offline-perfect");
    const note = find(this.#page, ".table-away", HTMLElement);
    note.textContent = (isOffline && !this.study && lacking) || "";
    note.hidden = !note.textContent;
  }
}
