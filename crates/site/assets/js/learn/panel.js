/** Draws everything around a lesson's board. */

import { element, find } from "../dom.js";
import { canSpeak } from "../speech.js";
import { drawButtons } from "../table/buttons.js";
import { andThen, say } from "../words.js";

/** @import { Exercise } from "./exercise.js" */

/**
 * @param {HTMLElement} page
 * @param {Exercise} exercise
 * @param {string} onward What comes after this step.
 * @param {string} reminder Said when the step is done.
 */
export function drawPanel(page, { step, answers, isBusy, isHinted }, onward, reminder) {
  if (!step) return;
  /** @type {(selector: string, text: string) => void} */
  const write = (selector, text) => {
    const target = find(page, selector, HTMLElement);
    // Writing the same again would have it read out again.
    if (target.textContent !== text) target.textContent = text;
  };
  const { progress, answer_kind, choices, message } = step;
  page.dataset.state = answer_kind === "nothing" ? "read" : progress;
  write(".picture", step.picture);
  write(".text", step.text);
  write(".feedback", andThen(message, progress === "done" && reminder));
  write('[data-action="onward"] span', onward);

  const options = find(page, ".options", HTMLElement);
  if (options.dataset.choices !== choices.join()) {
    options.dataset.choices = choices.join();
    options.replaceChildren(
      ...choices.map((text, index) =>
        element("button", { type: "button", class: "button", value: String(index) }, text),
      ),
    );
  }
  for (const button of options.querySelectorAll("button")) {
    button.ariaPressed = String(button.value === answers.at(-1));
    button.ariaDisabled = String(isBusy);
    button.hidden = progress === "done";
    button.classList.toggle("hinted", isHinted && button.value === step.hint);
  }
  // A wrong tap or choice needs no taking back: the next one replaces it.
  const offered = {
    retry: progress === "wrong" && answer_kind === "move",
    onward: progress === "done",
    speak: canSpeak,
  };
  drawButtons(page, offered, { hint: !isBusy && progress !== "done" });
}

/**
 * @param {HTMLElement} page
 * @param {number} count
 * @param {number} current
 * @param {number[]} left The steps that have yet to be done.
 */
export function drawDots(page, count, current, left) {
  const dots = Array.from({ length: count }, (_, index) => {
    const isDone = !left.includes(index);
    const words = element(
      "span",
      { class: "unseen" },
      `${index + 1} ${isDone ? say("lesson-finished") : ""}`,
    );
    return element(
      "li",
      { class: isDone ? "done" : "", "aria-current": index === current ? "step" : "false" },
      words,
    );
  });
  find(page, ".dots", HTMLElement).replaceChildren(...dots);
}
