/** `<komadai-lesson>` leads through the lessons of one course, and joins each step to the board. */

import { cheer } from "../board/cheer.js";
import { closest, find } from "../dom.js";
import { guardTap } from "../double-tap.js";
import { keptStanding } from "../play/ladder.js";
import { isOn } from "../settings.js";
import { playSound } from "../sound.js";
import { speak } from "../speech.js";
import { Table } from "../table/table.js";
import { andThen, say, squareName } from "../words.js";
import { Exercise } from "./exercise.js";
import { pointAt } from "./finger.js";
import { drawDots, drawPanel } from "./panel.js";
import { finished, finishStep, stepsLeft, tickLessons } from "./progress.js";

/** @import { StepView } from "../../../../coach/api.d.ts" */

/** A child who does nothing for this long is shown the move. */
const PATIENCE_MILLISECONDS = 9000;

class Lesson extends HTMLElement {
  #table = new Table(this);
  #isForChildren = this.classList.contains("for-children");
  /** The lessons, and after them the first game. */
  #links = [...find(this, ".syllabus", HTMLElement).querySelectorAll("a")];
  #lesson = find(this, ".syllabus a", HTMLAnchorElement);
  #index = 0;
  /** @type {Exercise | null} */
  #exercise = null;
  /** Whether the lesson had been finished before, and so is gone through from end to end. */
  #isRevision = false;
  /** Skip leads back to skipped steps only once, so that it is never a circle. */
  #wasLedBack = false;
  #patience = 0;

  get #name() {
    return this.#lesson.dataset.lesson ?? "";
  }

  get #steps() {
    return Number(this.#lesson.dataset.steps);
  }

  get #left() {
    return stepsLeft(this.#name, this.#steps);
  }

  /** The step that comes after this one, if any. At the end, those that were skipped come again. */
  get #nextStep() {
    const left = this.#isRevision ? [...Array(this.#steps).keys()].slice(this.#index) : this.#left;
    return left.find((step) => step > this.#index) ?? left.find((step) => step < this.#index);
  }

  /** What to say on coming to the end of a lesson with steps left. */
  get #reminder() {
    const isShort = (this.#left.at(-1) ?? Infinity) <= this.#index;
    return isShort ? say("lesson-skipped", { name: titleOf(this.#lesson) }) : "";
  }

  get #onward() {
    const step = this.#nextStep;
    if (step === undefined) return say("path-next", { name: titleOf(this.#following) });
    return step < this.#index ? say("lesson-back", { number: step + 1 }) : say("lesson-next");
  }

  get #following() {
    return this.#links[this.#links.indexOf(this.#lesson) + 1] ?? this.#lesson;
  }

  connectedCallback() {
    this.#table.listen({
      game: () => this.#exercise?.game,
      played: (usi) => this.#exercise?.answer(usi),
      attempted: (usi) => this.#explain(usi),
      whyBlocked: () => this.#exercise?.isOpen && this.#voice(say("lesson-theirs")),
      tapped: (square) => this.#tap(square),
      actions: {
        retry: () => this.#retry(),
        first: () => this.#exercise?.open([]),
        hint: () => this.#hint(),
        speak: () =>
          speak(find(this, ".feedback", HTMLElement).textContent || this.#exercise?.step?.text || ""),
        // The button stays until the next step has come, and must not pass over that one.
        onward: () => this.#exercise?.step?.progress === "done" && this.#goOn(false),
        next: () => this.#goOn(true),
      },
    });
    this.addEventListener("click", (event) => {
      const option = closest(event.target, ".options button");
      if (option) this.#exercise?.answer(option.getAttribute("value") ?? "");
      const link = closest(event.target, "a[data-lesson]");
      if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#enter(link);
    });
    addEventListener("popstate", () => this.#followAddress());
    addEventListener("resize", () => this.#draw());
    const game = find(this, ".graduation", HTMLAnchorElement);
    const { beaten } = keptStanding(this.#table.variant).value;
    game.search = `?level=${Math.min(beaten + 1, Number(game.dataset.levels))}`;
    this.#followAddress();
  }

  /** The address holds the lesson and the step, so a reload keeps them. With none, the first that is not done comes. */
  #followAddress(remark = "") {
    const query = new URLSearchParams(location.search);
    const lessons = this.#links.filter(({ dataset }) => dataset.lesson);
    this.#lesson =
      lessons.find(({ dataset }) => dataset.lesson === `${this.dataset.course}/${query.get("lesson")}`) ??
      lessons.find(({ dataset }) => !finished.value.done.includes(dataset.lesson ?? "")) ??
      this.#lesson;
    [this.#isRevision, this.#wasLedBack] = [this.#left.length === 0, false];
    find(this, "#lesson-title", HTMLElement).textContent = titleOf(this.#lesson);
    for (const link of this.#links) link.ariaCurrent = link === this.#lesson ? "page" : null;
    if ("kanji" in this.#lesson.dataset) this.#table.board.dataset.pieces = "kanji";
    else delete this.#table.board.dataset.pieces;
    const step = Number.parseInt(query.get("step") ?? "", 10);
    this.#open(step >= 1 && step <= this.#steps ? step - 1 : (this.#left[0] ?? 0), remark);
  }

  /** @type {(link: HTMLAnchorElement, remark?: string) => void} */
  #enter(link, remark) {
    if (!link.dataset.lesson) return location.assign(link.href);
    history.pushState(null, "", link.href);
    this.#followAddress(remark);
  }

  /** @param {boolean} isSkipping */
  #goOn(isSkipping) {
    const [step, remark] = [this.#nextStep, isSkipping ? this.#reminder : ""];
    if (step === undefined || (remark && this.#wasLedBack)) return this.#enter(this.#following, remark);
    this.#wasLedBack ||= step < this.#index;
    this.#open(step, remark);
  }

  /** @type {(index: number, remark?: string) => void} */
  #open(index, remark = "") {
    const [course = "", lesson = ""] = this.#name.split("/");
    const { messages, variant } = this.#table;
    this.#index = index;
    history.replaceState(null, "", `?${new URLSearchParams({ lesson, step: String(index + 1) })}`);
    this.#drawProgress();
    scrollTo({ top: 0 });
    messages.notify(remark);
    this.#exercise?.close();
    this.#exercise = new Exercise(
      { variant, course, lesson, step: index },
      {
        changed: () => this.#draw(),
        opened: (step) => {
          this.#takeIn(step, index === 0);
          this.#voice(andThen(remark, step.text));
          remark = "";
        },
        judged: (step, before) => this.#react(step, before),
        refused: (reason) => messages.notify(say("not-judged", { reason })),
      },
    );
    this.#exercise.open();
  }

  /** @type {(step: StepView, before: StepView | null) => void} */
  #react(step, before) {
    const isDone = step.progress === "done";
    this.#table.messages.notify("");
    this.#takeIn(step, false);
    this.#voice(andThen(step.message, isDone && this.#reminder));
    if (step.progress !== "open" || step.message)
      find(this, ".response", HTMLElement).scrollIntoView({ block: "nearest" });
    if (step.progress === "wrong") playSound("refusal");
    else if (isDone) playSound("win");
    else if (step.stars.length !== before?.stars.length) playSound("star");
    const isLast = this.#nextStep === undefined;
    if (isDone && (this.#isForChildren || isLast))
      cheer(this.#table.board, isLast ? "🏅" : "🌟", ["🎉", "⭐", "🎈"]);
  }

  /** @type {(step: StepView, showsMove: boolean) => void} */
  #takeIn({ progress }, showsMove) {
    if (progress === "done") {
      finishStep(this.#name, this.#index, this.#steps);
      if (finished.isUnsaved && this.#left.length === 0) this.#table.messages.notify(say("lesson-unsaved"));
      this.#drawProgress();
    }
    this.#waitOrShow(showsMove);
    this.#leadFocus();
  }

  #retry() {
    if (this.#exercise?.isBusy) return;
    this.#exercise?.retry();
    this.#waitOrShow(true);
    this.#leadFocus();
  }

  /** @param {boolean} atOnce */
  #waitOrShow(atOnce) {
    clearTimeout(this.#patience);
    const show = () => this.#exercise?.isOpen && this.#exercise.hint();
    if (this.#isForChildren) this.#patience = setTimeout(show, atOnce ? 0 : PATIENCE_MILLISECONDS);
  }

  #hint() {
    this.#exercise?.hint();
    const { hint, choices = [] } = this.#exercise?.step ?? {};
    const squares = hint?.match(/\d[a-i]/g)?.map(squareName);
    if (hint) this.#table.messages.announce(squares?.join(" → ") ?? choices[Number(hint)] ?? "");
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
    else if (answer_kind === "move" && progress === "wrong") this.#retry();
    else return answer_kind !== "move";
    guardTap();
    return true;
  }

  /** The position stands for the game, whose line may have passes. @param {string} move */
  async #explain(move) {
    const game = this.#exercise?.game;
    if (!game) return;
    const record = { ...game.recordTo(game.root), start: game.view.sfen };
    this.#voice(await this.#table.messages.refuse(record, move));
    this.#waitOrShow(true);
  }

  /** Children have everything read to them. @param {string} text */
  #voice(text) {
    speak(this.#isForChildren && isOn("sound") ? text : "");
    return text;
  }

  #drawProgress() {
    drawDots(this, this.#steps, this.#index, this.#left);
    tickLessons();
  }

  #draw() {
    const exercise = this.#exercise;
    this.ariaBusy = String(exercise?.isBusy ?? true);
    if (exercise?.isWaiting) this.#table.messages.notify(say("unreachable-waiting"));
    if (!exercise?.step || !exercise.game) return;
    const { step, opening, answers, isOpen, isHinted } = exercise;
    const [{ view }, start] = [exercise.game, opening?.frames.at(-1)];
    // The board is turned to the learner, and leaves out a stand that the step has no use for.
    const bottom = step.answer_kind === "move" && start ? start.turn : "black";
    this.classList.toggle("one-stand", !start?.hands.some(({ piece }) => piece.color !== bottom));
    const reminder = this.#nextStep === undefined ? "" : this.#reminder;
    this.#table.keepingFocus(() => drawPanel(this, exercise, this.#onward, reminder));
    const hint = isHinted ? step.hint : null;
    const suggestion = view.legalMoves?.find(({ usi }) => usi === hint);
    this.#table.show({
      view,
      bottom,
      locked: !isOpen || step.answer_kind !== "move",
      hinted: [...(answers.length ? [] : step.marked), hint ?? ""],
      tokens: Object.fromEntries(step.stars.map((square) => [square, "star"])),
      ghosts: step.ghosts,
      suggestion,
    });
    if (this.#isForChildren) pointAt(find(this, ".finger", HTMLElement), this.#table.board, suggestion);
  }

  /** Takes the keyboard to whatever is wanted next. */
  #leadFocus() {
    const focused = document.activeElement;
    if (!focused?.matches(":focus-visible")) return;
    const button = this.querySelector(".response > button:not([hidden])");
    const wanted = button ?? (!closest(focused, ".options") && this.querySelector(".options button"));
    if (wanted instanceof HTMLElement) wanted.focus();
    else if (!closest(focused, "komadai-board, .options")) this.#table.board.takeFocus();
  }
}

/** @param {HTMLAnchorElement} link */
function titleOf(link) {
  return find(link, ".name", HTMLElement).textContent ?? "";
}

customElements.define("komadai-lesson", Lesson);
