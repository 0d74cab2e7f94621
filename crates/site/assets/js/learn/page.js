/** `<komadai-lesson>` leads through the lessons of one course, and joins each step to the board. */

import { Board } from "../board/board.js";
import { cheer } from "../board/cheer.js";
import { closest, find, followButtons } from "../dom.js";
import { keptStanding } from "../play/ladder.js";
import { isOn } from "../settings.js";
import { playMoveSound, playSound } from "../sound.js";
import { speak } from "../speech.js";
import { Messages } from "../table/messages.js";
import { say, squareName } from "../words.js";
import { Exercise } from "./exercise.js";
import { pointAt } from "./finger.js";
import { drawDots, drawPanel } from "./panel.js";
import { finish, finished, tickLessons } from "./progress.js";

/** @import { Color, StepView, VariantId, View } from "../../../../coach/api.d.ts" */

/** A child who does nothing for this long is shown the move. */
const PATIENCE_MILLISECONDS = 9000;

class Lesson extends HTMLElement {
  #sideNames = { black: this.dataset.black ?? "", white: this.dataset.white ?? "" };
  #isForChildren = this.classList.contains("for-children");
  #board = find(this, "komadai-board", Board);
  #messages = new Messages(this);
  /** The lessons, and after them the first game. */
  #links = [...find(this, ".syllabus", HTMLElement).querySelectorAll("a")];
  #lesson = find(this, ".syllabus a", HTMLAnchorElement);
  #index = 0;
  /** @type {Exercise | null} */
  #exercise = null;
  /** The learner's side. @type {Color} */
  #bottom = "black";
  #isHinted = false;
  #isByKeyboard = false;
  #patience = 0;

  /** What each `[data-action]` button does. @type {Record<string, (exercise: Exercise) => unknown>} */
  #actions = {
    retry: (exercise) => this.#retry(exercise),
    first: (exercise) => exercise.restart(),
    hint: async (exercise) => {
      if (exercise.step?.progress === "wrong") await exercise.retry();
      this.#hint();
      this.#messages.announce(this.#hintInWords(exercise));
    },
    speak: ({ step }) => speak(step?.message || step?.text || ""),
    onward: () => this.#goOn(),
    next: () => this.#goOn(),
  };

  get #steps() {
    return Number(this.#lesson.dataset.steps);
  }

  get #isLastStep() {
    return this.#index + 1 === this.#steps;
  }

  get #following() {
    return this.#links[this.#links.indexOf(this.#lesson) + 1] ?? this.#lesson;
  }

  connectedCallback() {
    this.#board.listener = {
      played: ({ usi }) => this.#exercise?.answer(usi),
      attempted: (usi) => this.#explain(usi),
      blocked: () => this.#exercise?.isOpen && this.#tell(say("lesson-theirs")),
      selected: (targets) => this.#messages.select(targets),
      tapped: (square) => this.#tap(square),
    };
    followButtons(this, (action) => this.#exercise && this.#actions[action]?.(this.#exercise));
    this.addEventListener("click", (event) => {
      const [option, link] = [
        closest(event.target, ".options button"),
        closest(event.target, "a[data-lesson]"),
      ];
      if (option && !this.#exercise?.isBusy) this.#exercise?.answer(option.getAttribute("value") ?? "");
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#enter(link);
    });
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => {
        this.#isByKeyboard = type === "keydown";
      });
    }
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("resize", () => this.#draw());
    const game = find(this, ".graduation", HTMLAnchorElement);
    const { beaten } = keptStanding(/** @type {VariantId} */ (this.dataset.variant)).value;
    game.search = `?level=${Math.min(beaten + 1, Number(game.dataset.levels))}`;
    this.#followAddress();
  }

  /** The address holds the lesson and the step, so a reload keeps them. With none, the first open lesson comes. */
  #followAddress() {
    const query = new URLSearchParams(location.search);
    const lessons = this.#links.filter(({ dataset }) => dataset.lesson);
    this.#lesson =
      lessons.find(({ dataset }) => dataset.lesson === `${this.dataset.course}/${query.get("lesson")}`) ??
      lessons.find(({ dataset }) => !finished.value.done.includes(dataset.lesson ?? "")) ??
      this.#lesson;
    const step = Number.parseInt(query.get("step") ?? "", 10);
    this.#open(step >= 1 && step <= this.#steps ? step - 1 : 0);
  }

  /** @param {HTMLAnchorElement} link */
  #enter(link) {
    if (!link.dataset.lesson) return location.assign(link.href);
    history.pushState(null, "", link.href);
    this.#lesson = link;
    this.#open(0);
  }

  #goOn() {
    if (this.#isLastStep) this.#enter(this.#following);
    else this.#open(this.#index + 1);
  }

  /** @param {number} index */
  #open(index) {
    const [course = "", lesson = ""] = this.#lesson.dataset.lesson?.split("/") ?? [];
    this.#index = index;
    history.replaceState(null, "", `?${new URLSearchParams({ lesson, step: String(index + 1) })}`);
    find(this, "#lesson-title", HTMLElement).textContent = titleOf(this.#lesson);
    for (const link of this.#links) link.ariaCurrent = link === this.#lesson ? "page" : null;
    if ("kanji" in this.#lesson.dataset) this.#board.dataset.pieces = "kanji";
    else delete this.#board.dataset.pieces;
    drawDots(this, this.#steps, index);
    tickLessons();
    scrollTo({ top: 0 });
    this.#messages.notify("");
    this.#exercise?.abandon();
    this.#exercise = new Exercise(
      { course, lesson, step: index },
      {
        changed: () => this.#draw(),
        moved: (view) => this.#proclaim(view),
        settled: (step, before, isVerdict) => {
          if (isVerdict) this.#react(step, before);
          else this.#introduce(step);
          this.#leadFocus();
        },
        remarked: (message) => this.#messages.notify(message),
      },
    );
    this.#exercise.restart();
  }

  /** @param {StepView} step */
  #introduce(step) {
    this.#voice(step.text);
    if (step.progress === "done") this.#count();
    this.#waitOrShow(this.#index === 0);
  }

  /**
   * @param {StepView} step
   * @param {StepView | null} before
   */
  #react(step, before) {
    this.#voice(step.message);
    if (step.progress === "wrong") playSound("refusal");
    else if (step.progress === "done") playSound("win");
    else if (step.stars.length !== before?.stars.length) playSound("star");
    this.#waitOrShow(false);
    if (step.progress !== "done") return;
    this.#count();
    if (this.#isForChildren || this.#isLastStep)
      cheer(this.#board, this.#isLastStep ? "🏅" : "🌟", ["🎉", "⭐", "🎈"]);
  }

  /** A lesson is finished with its last step. */
  #count() {
    if (!this.#isLastStep) return;
    finish(this.#lesson.dataset.lesson ?? "");
    tickLessons();
    if (finished.isUnsaved) this.#messages.notify(say("lesson-unsaved"));
  }

  /** @param {Exercise} exercise */
  async #retry(exercise) {
    await exercise.retry();
    this.#waitOrShow(true);
    this.#leadFocus();
  }

  /** @param {boolean} atOnce */
  #waitOrShow(atOnce) {
    clearTimeout(this.#patience);
    if (this.#isForChildren)
      this.#patience = setTimeout(() => this.#hint(), atOnce ? 0 : PATIENCE_MILLISECONDS);
  }

  #hint() {
    this.#isHinted = true;
    this.#draw();
  }

  /** @param {Exercise} exercise */
  #hintInWords({ step }) {
    const hint = step?.hint ?? "";
    if (step?.answer_kind === "choice") return step.choices[Number(hint)] ?? "";
    return (hint.match(/\d[a-i]/g) ?? []).map(squareName).join(" → ");
  }

  /**
   * @param {string} square
   * @returns {boolean} Whether the tap needs no more handling.
   */
  #tap(square) {
    const exercise = this.#exercise;
    if (!exercise?.step || exercise.isBusy) return true;
    const { answer_kind, progress } = exercise.step;
    if (answer_kind === "square" && progress !== "done") exercise.answer(square);
    else if (answer_kind === "move" && progress === "wrong") this.#retry(exercise);
    else return answer_kind !== "move";
    return true;
  }

  /** @param {string} move */
  async #explain(move) {
    const [variant, start] = [
      /** @type {VariantId} */ (this.dataset.variant),
      this.#exercise?.view?.sfen ?? null,
    ];
    this.#voice(
      await this.#messages.refuse({ variant, start, moves: [], declaration_rule: "27", ending: null }, move),
    );
    this.#waitOrShow(true);
  }

  /** @param {string} text */
  #tell(text) {
    this.#messages.notify(text);
    this.#voice(text);
  }

  /** Children have everything read to them. @param {string} text */
  #voice(text) {
    speak(this.#isForChildren && isOn("sound") ? text : "");
  }

  /** @param {View} view */
  #proclaim(view) {
    this.#messages.notify("");
    this.#messages.announce(view.history.at(-1)?.spoken ?? "");
    playMoveSound(view);
  }

  #draw() {
    const exercise = this.#exercise;
    this.ariaBusy = String(exercise?.isBusy ?? true);
    if (exercise?.isBusy) this.#isHinted = false;
    if (!exercise?.step || !exercise.view) return;
    const { step, view, answers, isOpen } = exercise;
    if (answers.length === 0) this.#seat(step);
    const onward = this.#isLastStep
      ? say("path-next", { name: titleOf(this.#following) })
      : say("lesson-next");
    drawPanel(this, exercise, onward, this.#isHinted);
    const hint = this.#isHinted && isOpen ? step.hint : null;
    const suggestion = view.legal_moves.find(({ usi }) => usi === hint);
    this.#board.show({
      view,
      bottom: this.#bottom,
      sideNames: this.#sideNames,
      nameplates: {
        black: { name: this.#sideNames.black, note: "" },
        white: { name: this.#sideNames.white, note: "" },
      },
      locked: !isOpen || step.answer_kind !== "move",
      hinted: [...(answers.length ? [] : step.marked), hint ?? ""],
      tokens: Object.fromEntries(step.stars.map((square) => [square, "star"])),
      ghosts: step.ghosts,
      suggestion,
    });
    pointAt(
      find(this, ".finger", HTMLElement),
      this.#board,
      (this.#isForChildren && suggestion?.usi) || null,
    );
  }

  /** Turns the board to the learner, and leaves out a stand that the step has no use for. @param {StepView} step */
  #seat({ frames, answer_kind }) {
    const start = frames.at(-1);
    this.#bottom = answer_kind === "move" && start ? start.turn : "black";
    this.classList.toggle("one-stand", !start?.hands.some(({ piece }) => piece.color !== this.#bottom));
  }

  /** Takes the keyboard to whatever is wanted next. */
  #leadFocus() {
    if (!this.#isByKeyboard) return;
    const focused = document.activeElement;
    const button = this.querySelector(".response > button:not([hidden])");
    const isLost = !focused?.checkVisibility() || !closest(focused, "komadai-board, .options");
    const wanted = button ?? (isLost && this.querySelector(".options button"));
    if (wanted instanceof HTMLElement) wanted.focus();
    else if (isLost) this.#board.takeFocus();
  }
}

/** @param {HTMLAnchorElement} link */
function titleOf(link) {
  return find(link, ".name", HTMLElement).textContent ?? "";
}

customElements.define("komadai-lesson", Lesson);
