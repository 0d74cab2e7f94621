/** The dialog that downloads or copies a game in any format. */

import { copyText } from "./clipboard.js";
import { find } from "./dom.js";
import { download } from "./download.js";
import { askCoach, Refused } from "./transport.js";
import { language, say } from "./words.js";

/** @import { Export, Format, Notebook } from "../../../coach/api.d.ts" */

export class Exporter {
  #dialog;
  #format;
  #preview;
  #status;
  /** @type {(() => Notebook | Promise<Notebook>) | null} */
  #describe = null;
  /** What is shown, once the coach has written it. @type {Export | null} */
  #written = null;
  #writing = new AbortController();

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
    this.#format = find(dialog, "select", HTMLSelectElement);
    this.#preview = find(dialog, "textarea", HTMLTextAreaElement);
    this.#status = find(dialog, '[role="status"]', HTMLElement);
    this.#format.addEventListener("change", () => this.#write());
    find(dialog, '[data-export="download"]', HTMLElement).addEventListener("click", () => this.#download());
    find(dialog, '[data-export="copy"]', HTMLElement).addEventListener("click", () => this.#copy());
  }

  /** @param {() => Notebook | Promise<Notebook>} describe Gives the game, and may have to ask the server for it. */
  open(describe) {
    this.#describe = describe;
    this.#write();
    this.#dialog.showModal();
  }

  async #write() {
    if (!this.#describe) return;
    this.#writing.abort();
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    this.#show(null, "");
    try {
      const format = /** @type {Format} */ (this.#format.value);
      const written = await askCoach("save", { notebook: await this.#describe(), format }, signal);
      const losses = new Intl.ListFormat(language, { type: "disjunction" }).format(written.losses);
      this.#show(written, losses && say("export-losses", { losses }));
    } catch (error) {
      if (signal.aborted) return;
      this.#show(null, error instanceof Refused ? error.message : say("unreachable-retry"));
    }
  }

  /**
   * @param {Export | null} written
   * @param {string} remark
   */
  #show(written, remark) {
    this.#written = written;
    this.#preview.value = written?.text ?? "";
    this.#status.textContent = remark;
    for (const button of this.#dialog.querySelectorAll("[data-export]"))
      button.ariaDisabled = String(!written);
  }

  #download() {
    if (!this.#written) return;
    const { bytes, name, extension } = this.#written;
    download(new Uint8Array(bytes), `${name}.${extension}`);
  }

  async #copy() {
    if (!this.#written) return;
    const isCopied = await copyText(this.#written.text, this.#dialog);
    if (!isCopied) this.#preview.select();
    this.#status.textContent = isCopied ? say("export-copied") : say("export-selected");
  }
}
