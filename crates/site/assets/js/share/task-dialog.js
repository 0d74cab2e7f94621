/** A dialog whose buttons start work that takes a while, and that says at its foot how the work went. */

import { find } from "../dom.js";
import { Refused, Unanswered } from "../transport.js";
import { say } from "../words.js";

export class TaskDialog {
  #dialog;
  #status;
  #running = new AbortController();
  /** A phone may lay the pages out long after it was asked to print, so they stay while the dialog does. @type {Element | null} */
  #printout = null;

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
    this.#status = find(dialog, '[role="status"]', HTMLElement);
    dialog.addEventListener("close", () => dialog.open || this.#reset());
  }

  /** @returns {boolean} Whether it was closed until now. */
  open() {
    if (this.#dialog.open) return false;
    this.#reset();
    this.#dialog.showModal();
    return true;
  }

  /** @param {string} text */
  tell(text) {
    this.#status.textContent = text;
  }

  /**
   * @param {HTMLElement} control It is busy meanwhile, and pressing it again does nothing.
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<string>} work Gives what to say when it is done. Closing the dialog ends it.
   */
  async run(control, doing, work) {
    if (control.ariaBusy === "true") return;
    const { signal } = this.#running;
    control.ariaBusy = "true";
    if (doing) this.tell(doing);
    const outcome = await work(signal).catch((error) => {
      if (error instanceof Refused) return say("share-failed", { reason: error.message });
      if (!(error instanceof Unanswered || signal.aborted)) reportError(error);
      return say("unreachable-retry");
    });
    if (signal.aborted) return;
    control.ariaBusy = "false";
    if (outcome) this.tell(outcome);
  }

  /**
   * Prints these pages in place of the site's.
   * @param {Element} printout
   * @returns {string} What to say of it.
   */
  print(printout) {
    this.#printout?.remove();
    this.#printout = document.body.appendChild(printout);
    print();
    return say("print-ready");
  }

  #reset() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#printout?.remove();
    for (const control of this.#dialog.querySelectorAll("[aria-busy]")) control.ariaBusy = null;
    this.tell("");
  }
}
