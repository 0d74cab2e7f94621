/** The host's dialogs. */

import { find } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {ParentNode} page
 * @param {string} name
 */
export function formOf(page, name) {
  return find(page, `[data-name="${name}"] form`, HTMLFormElement);
}

/**
 * Opens a form's dialog. It closes once `submit` has succeeded, and until then keeps what was typed and says why not.
 * @param {HTMLFormElement} form
 * @param {(chosen: FormData, button: string, signal: AbortSignal) => Promise<unknown>} submit
 */
export function openSheet(form, submit) {
  const [dialog, fault] = [
    /** @type {HTMLDialogElement} */ (form.parentElement),
    find(form, ".fault", HTMLElement),
  ];
  const open = new AbortController();
  [fault.textContent, form.ariaBusy] = ["", "false"];
  dialog.onclose = () => dialog.open || open.abort();
  form.onsubmit = async (event) => {
    const button = event.submitter?.getAttribute("value");
    if (!button) return;
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    form.ariaBusy = "true";
    const failure = await submit(new FormData(form), button, open.signal).then(
      () => "",
      ({ message }) => say("not-done", { reason: message }),
    );
    if (open.signal.aborted) return;
    [fault.textContent, form.ariaBusy] = [failure, "false"];
    if (!failure) dialog.close();
  };
  dialog.showModal();
}

/** @param {HTMLFormElement} form */
export function closeSheet(form) {
  form.closest("dialog")?.close();
}
