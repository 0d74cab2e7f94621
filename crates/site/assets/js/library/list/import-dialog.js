/** The dialog that imports records: chosen as files, or dropped or pasted anywhere on the page. */

import { closest, element, find } from "../../dom.js";
import { formatOf } from "../../profiles/format.js";
import { andThen, language, say } from "../../words.js";
import { drawProblems, inGames } from "../telling.js";

/** @import { BackupSection } from "../../profiles/backup-section.js" */
/** @import { Tally } from "../importing.js" */

/** @param {string} text */
const fileOf = (text) => new File([text], say("importing-pasted"));

export class ImportDialog {
  #dialog = find(document, ".importing", HTMLDialogElement);
  #text = find(this.#dialog, "textarea", HTMLTextAreaElement);
  #progress = find(this.#dialog, "progress", HTMLProgressElement);
  #status = find(this.#dialog, '[role="status"]', HTMLElement);
  #backup;
  #imported;
  /** @type {AbortController | null} */
  #running = null;

  /**
   * @param {BackupSection} backup It takes a profile that is given by mistake for a record.
   * @param {() => void} imported
   */
  constructor(backup, imported) {
    this.#backup = backup;
    this.#imported = imported;
    const chooser = find(this.#dialog, '[type="file"]', HTMLInputElement);
    chooser.addEventListener("change", () => {
      this.#import([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    this.#text.addEventListener("input", () => this.#show("asking"));
    this.#button("text").addEventListener("click", () => this.#import([fileOf(this.#text.value)]));
    this.#button("stop").addEventListener("click", () => this.#running?.abort());
    this.#button("backup").addEventListener("click", () => {
      this.#dialog.close();
      backup.export();
    });
    // Escape is to stop it, and not to hide how far it came.
    this.#dialog.addEventListener("cancel", (event) => {
      if (event.target !== this.#dialog || !this.#running) return;
      event.preventDefault();
      this.#running.abort();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  open() {
    if (!this.#running) this.#show("asking");
    this.#dialog.showModal();
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#dialog, `[data-action="${action}"]`, HTMLElement);
  }

  /**
   * Text that goes into a field is that field's, and a link that is dragged within the page is no record.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  #receive(event, transfer) {
    const [files, text] = [[...(transfer?.files ?? [])], transfer?.getData("text/plain")];
    if (files.length === 0 && closest(event.target, 'textarea, [type="search"], .field input')) return;
    event.preventDefault();
    if (files.length > 0 && (event.type === "drop" || !text)) this.#import(files);
    else if (text && !text.startsWith(location.origin)) this.#import([fileOf(text)]);
  }

  /**
   * @param {"asking" | "working" | "done" | "failed"} stage
   * @param {Node[]} report
   */
  #show(stage, ...report) {
    const hadFocus = this.#dialog.contains(document.activeElement);
    const close = find(this.#dialog, '[value=""]', HTMLElement);
    find(this.#dialog, ".asking", HTMLElement).hidden = stage !== "asking";
    this.#button("text").hidden = stage !== "asking" || !this.#text.value.trim();
    this.#button("backup").hidden = stage !== "failed";
    this.#button("stop").hidden = this.#progress.hidden = stage !== "working";
    close.hidden = stage === "working";
    this.#progress.removeAttribute("value");
    this.#status.ariaBusy = String(stage === "working");
    this.#status.replaceChildren(...report);
    if (hadFocus && stage !== "asking") (close.hidden ? this.#button("stop") : close).focus();
  }

  /** @param {File[]} files */
  async #import(files) {
    if (this.#running || !files[0]) return;
    if (files.length === 1 && (await formatOf(files[0]))) {
      this.#dialog.close();
      return this.#backup.import(files[0]);
    }
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#show("working", element("p", {}, say("importing-reading")));
    if (!this.#dialog.open) this.#dialog.showModal();
    const importing = await import("../importing.js").catch(() => null);
    const tally = await importing?.importFiles(files, (tally) => this.#advance(tally), signal);
    this.#running = null;
    if (!tally) return this.#show("done", element("p", {}, say("unreachable-retry")));
    // Text that was refused stays, to be put right.
    if (tally.added + tally.known > 0) this.#text.value = "";
    this.#report(tally, signal.aborted);
    if (!this.#dialog.open) this.#dialog.showModal();
    if (tally.added > 0) this.#imported();
  }

  /** @param {Tally} tally */
  #advance({ added, known, share }) {
    this.#progress.value = share;
    this.#status.replaceChildren(element("p", {}, say("library-so-far", { games: inGames(added + known) })));
  }

  /**
   * @param {Tally} tally
   * @param {boolean} wasStopped
   */
  #report({ added, known, refused, failure }, wasStopped) {
    const summary = andThen(
      failure ? say(`library-storage-${failure}`) : wasStopped && say("importing-stopped"),
      say("importing-added", { games: inGames(added) }),
      known > 0 && say("importing-known", { games: inGames(known) }),
      (failure || wasStopped) && say("importing-again"),
    );
    const heading = say("importing-left-out", { count: refused.length.toLocaleString(language) });
    this.#show(failure ? "failed" : "done", element("p", {}, summary), ...drawProblems(heading, refused));
  }
}
