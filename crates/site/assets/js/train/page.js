/** `<komadai-train>` takes a player through today's exercises, or one line of an opening, and shows their progress. */

import { Asker } from "../asker.js";
import { cheer } from "../board/cheer.js";
import { today } from "../dates.js";
import { element, find } from "../dom.js";
import { statusOf } from "../puzzles/panel.js";
import { Progress } from "../puzzles/progress.js";
import { attemptAt, attemptControls, drawAttempt } from "../puzzles/stage.js";
import { randomId, watch } from "../storage.js";
import { drawButtons } from "../table/buttons.js";
import { drawMoveList } from "../table/move-list.js";
import { Table } from "../table/table.js";
import { askCoach } from "../transport.js";
import { pageAt, say } from "../words.js";
import { needsReview, ownGames, reviewInBackground } from "./games.js";
import { drawInsights } from "./insights.js";
import { planDay, takeInFaults } from "./planner.js";
import { drawRatings } from "./ratings.js";
import { Schedule, wasTried } from "./schedule.js";
import { drawStickers } from "./stickers.js";

/** @import { Exercise } from "../../../../coach/api.d.ts" */
/** @import { Attempt, Choice, Marker } from "../puzzles/attempt.js" */
/** @import { OwnGame } from "./games.js" */

/** In one visit. More would keep a phone busy for minutes. */
const MOST_REVIEWS = 10;

class Train extends HTMLElement {
  #table = new Table(this);
  #variant = this.#table.variant;
  #schedule = new Schedule(this.#variant);
  #puzzles = new Progress(this.#variant);
  /** The line of an opening that the address asks for, in the place of today's training. */
  #line = new URLSearchParams(location.search).get("line");
  /** @type {OwnGame[]} */
  #games = [];
  /** @type {Attempt | null} */
  #attempt = null;
  /** The sitting that the exercise on the board is of, and its place there. */
  #id = "";
  #at = 0;
  #isDone = false;
  #isReviewing = false;
  #opening = new Asker(
    () => this.#draw(),
    (clause) => this.#lackExercise(clause),
  );
  #scheduling = this.#quietly();
  #rating = this.#quietly();
  #surveying = this.#quietly();

  #quietly() {
    return new Asker(
      () => {},
      (clause) => this.#table.messages.notify(say("as-sentence", { clause })),
    );
  }

  async connectedCallback() {
    this.classList.toggle("one-line", this.#line !== null);
    this.#table.listen(
      attemptControls(() => this.#attempt, this.#table, {
        onward: () => this.#goOn(),
        next: () => this.#goOn(),
        more: () => this.#open(true),
      }),
    );
    this.#drawProgress();
    await this.#readGames();
    await this.#open();
    const catchUp = () => document.hidden || !this.#isBehind || this.#readGames().then(() => this.#open());
    document.addEventListener("visibilitychange", catchUp);
    watch(`training.${this.#variant}`, catchUp);
    await this.#survey();
    if (this.#line === null) await this.#reviewGames();
  }

  /** Whether another tab has gone on, or the day has changed. */
  get #isBehind() {
    const { sitting } = this.#schedule;
    return this.#line === null && (sitting?.id !== this.#id || sitting.at !== this.#at);
  }

  /** Without a library there are still puzzles. */
  async #readGames() {
    this.#games = await ownGames(this.#variant).catch(() => []);
  }

  #survey() {
    return this.#surveying.run(async (signal) => {
      await drawInsights(find(document, ".insights", HTMLElement), this.#games, signal);
      if (this.#games.length === 0 || this.#line !== null) return;
      takeInFaults(this.#schedule, await planDay(this.#schedule, this.#variant, this.#games, signal));
      this.#draw();
    });
  }

  async #reviewGames() {
    for (const game of this.#games.filter(needsReview).slice(0, MOST_REVIEWS)) {
      this.#isReviewing = true;
      this.#draw();
      await reviewInBackground(game);
      await this.#readGames();
      await this.#survey();
    }
    this.#isReviewing = false;
    this.#draw();
  }

  /** Opens the exercise that is next, after planning the day if need be. */
  #open(isAnother = false) {
    const schedule = this.#schedule;
    const opened = this.#opening.run(async (signal) => {
      if (this.#line !== null) return this.#show({ drill: { kind: "opening", line: this.#line } }, signal);
      if (isAnother || !schedule.sitting) {
        const exercises = await planDay(schedule, this.#variant, this.#games, signal);
        if (isAnother || !schedule.sitting)
          schedule.change({ id: randomId(), day: today(), exercises, at: 0, results: [] });
      }
      const { id, exercises, at } = schedule.kept.value.sitting;
      [this.#id, this.#at, this.#isDone] = [id, at, at >= exercises.length];
      // When all is done the last one stays on the board, which would otherwise be empty.
      const exercise = exercises[at] ?? (this.#attempt ? undefined : exercises.at(-1));
      if (exercise) await this.#show(exercise, signal);
    });
    this.#draw();
    return opened;
  }

  /**
   * @param {Exercise} exercise
   * @param {AbortSignal} signal
   */
  async #show(exercise, signal) {
    const occasion = this.#line === null ? `${this.#id}.${this.#at}` : randomId();
    const choice = { ...(await this.#choiceOf(exercise, signal)), occasion };
    this.#attempt?.close();
    this.#attempt = attemptAt(choice, this.#marker, this.#table, () => this.#draw());
    this.#attempt.open();
    if (!this.#isDone) this.#table.messages.announce(say("as-sentence", { clause: choice.task }));
  }

  /**
   * @param {Exercise} exercise
   * @param {AbortSignal} signal
   * @returns {Promise<Choice>}
   */
  async #choiceOf(exercise, signal) {
    if ("puzzle" in exercise) return this.#puzzles.choose({ id: exercise.puzzle }, signal);
    const { key, sfen, task, brief } = await askCoach("drill", exercise.drill, signal);
    return {
      puzzle: { id: key, variant: this.#variant, sfen },
      task,
      brief,
      themes: [],
      drill: exercise.drill,
    };
  }

  /** @type {Marker} */
  #marker = {
    mark: (choice, result) => {
      const { id, at, results } = this.#schedule.kept.value.sitting;
      if (id === this.#id && at === this.#at && results.length <= at) {
        const earlier = Array.from({ length: at }, (_, index) => results[index] ?? null);
        this.#schedule.change({ results: [...earlier, result === "skipped" ? null : result === "clean"] });
      }
      if (choice.drill && result !== "skipped") {
        this.#schedule.note(choice.puzzle.id, result === "clean");
        this.#scheduling.run((signal) => this.#schedule.settle(signal));
      }
      const change = choice.drill ? 0 : this.#puzzles.mark(choice, result);
      this.#drawProgress();
      return change;
    },
  };

  #goOn() {
    if (this.#opening.isBusy || this.#isDone) return;
    this.#attempt?.decide("skipped");
    this.#attempt?.forget();
    if (this.#line !== null) return location.assign(`${pageAt("openings")}#${this.#line.split("/")[0]}`);
    const { id, at, exercises } = this.#schedule.kept.value.sitting;
    if (id !== this.#id || at !== this.#at) return this.#open();
    this.#schedule.change({ at: at + 1 });
    this.#drawProgress();
    if (this.#at + 1 === exercises.length) {
      const { state, headline } = this.#ending;
      if (state === "won") cheer(this.#table.board, "🎉", ["⭐", "🌼", "🎈"]);
      this.#table.messages.announce(headline);
    }
    this.#open();
  }

  get #ending() {
    return wasTried(this.#schedule.kept.value.sitting)
      ? { state: "won", headline: say("train-done"), detail: say("train-again") }
      : { state: "over", headline: say("train-skipped"), detail: say("train-try-one") };
  }

  /** One that this release does not have is passed over. @param {string} clause */
  #lackExercise(clause) {
    this.#table.messages.notify(say("train-passed-over", { clause }));
    const { sitting } = this.#schedule;
    if (this.#line !== null) {
      this.#line = null;
      this.classList.remove("one-line");
    } else if (sitting && sitting.at < sitting.exercises.length)
      this.#schedule.change({ at: sitting.at + 1 });
    else return;
    this.#open();
  }

  #drawProgress() {
    const map = document.querySelector(".stickers");
    if (map instanceof HTMLElement) drawStickers(map, this.#variant, this.#schedule.kept.value.days.length);
    this.#rating.run((signal) => drawRatings(document.body, this.#variant, signal));
  }

  #draw() {
    const [attempt, table, isDone] = [this.#attempt, this.#table, this.#isDone];
    const isBusy = !attempt || attempt.isBusy || this.#opening.isBusy;
    this.ariaBusy = String(isBusy);
    if (this.#opening.isWaiting) table.messages.notify(say("unreachable-waiting"));
    find(this, ".reviewing", HTMLElement).hidden = !this.#isReviewing;
    this.#drawSitting();
    if (!attempt) return;
    table.keepingFocus(() => {
      table.showStatus(isDone ? this.#ending : statusOf(attempt));
      drawMoveList(find(this, ".move-list", HTMLElement), attempt.game);
      drawAttempt(this, table, attempt, isBusy || isDone);
      drawButtons(this, { more: isDone }, { next: !isDone });
      if (isDone) drawButtons(this, { retry: false, onward: false }, { first: false });
    });
  }

  /** A picture for each exercise, which becomes its result. */
  #drawSitting() {
    const { exercises, results } = this.#schedule.sitting ?? { exercises: [], results: [] };
    const items = exercises.map((exercise, index) => {
      const kind = "puzzle" in exercise ? "puzzle" : exercise.drill.kind;
      const result = index >= results.length ? "open" : results[index] ? "clean" : "missed";
      const picture = { open: { puzzle: "🧩", fault: "🔍", opening: "📖" }[kind], clean: "⭐", missed: "🔁" }[
        result
      ];
      const label = `${say(`exercise-${kind}`)}: ${say(`exercise-${result}`)}`;
      const item = element(
        "li",
        { "data-kind": kind, title: label },
        element("span", { role: "img", "aria-label": label }, picture),
      );
      item.ariaCurrent = index === this.#at ? "step" : null;
      return item;
    });
    find(this, ".sitting", HTMLElement).replaceChildren(...items);
  }
}

customElements.define("komadai-train", Train);
