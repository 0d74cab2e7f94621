/** The ways in which a record comes to the board: pasted, dropped, chosen as a file, or in a link. */

import { closest, element, find } from "../dom.js";
import { fetchHistory, linkedGame } from "../friend/history.js";
import { analysisPage, inWestern } from "../play/reviewing.js";
import { askCoach, Refused } from "../transport.js";
import { isStatic, say } from "../words.js";
import { handOver } from "./work.js";

/** @import { Notebook, OpenRequest, VariantId } from "../../../../coach/api.d.ts" */

/** As the coach's limit. It is also checked here, so that a video dropped by mistake is never read. */
const MOST_MEBIBYTES = 4;

export class Opener {
  #dialog;
  #text;
  #games;
  #status;
  #variant;
  #opened;
  /** The file whose games are listed. @type {OpenRequest | null} */
  #listed = null;
  #reading = new AbortController();

  /**
   * @param {HTMLDialogElement} dialog
   * @param {VariantId} variant
   * @param {(notebook: Notebook, warnings: string[]) => void} opened
   */
  constructor(dialog, variant, opened) {
    this.#dialog = dialog;
    this.#variant = variant;
    this.#opened = opened;
    this.#text = find(dialog, "textarea", HTMLTextAreaElement);
    this.#games = find(dialog, "select", HTMLSelectElement);
    this.#status = find(dialog, '[role="alert"]', HTMLElement);
    const chooser = find(dialog, '[type="file"]', HTMLInputElement);
    chooser.addEventListener("change", () => {
      this.#readFile(chooser.files?.[0]);
      chooser.value = "";
    });
    this.#text.addEventListener("input", () => this.#offer(null, []));
    find(dialog, "form", HTMLElement).addEventListener("submit", (event) => {
      if (event.submitter?.getAttribute("value") !== "yes") return;
      event.preventDefault();
      if (this.#listed) this.#read({ ...this.#listed, game: this.#games.selectedIndex });
      else this.readText(this.#text.value);
    });
    dialog.addEventListener("close", () => this.#reading.abort());
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  ask() {
    this.#text.value = "";
    this.#offer(null, []);
    this.#dialog.showModal();
  }

  /** @param {string} content */
  readText(content) {
    if (content.length > MOST_MEBIBYTES * 2 ** 20) return this.#refuseSize();
    this.#text.value = content;
    return this.#read({ content: content.toWellFormed(), is_base64: false, game: null });
  }

  /**
   * Text that goes into a field is that field's.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  #receive(event, transfer) {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    if (closest(event.target, 'textarea, [type="number"]') && !file) return;
    event.preventDefault();
    if (file && (event.type === "drop" || !text)) this.#readFile(file);
    else if (text) this.readText(text);
  }

  /** The bytes go as they are, for the coach to find their encoding. @param {File | undefined} file */
  #readFile(file) {
    if (!file) return;
    if (file.size > MOST_MEBIBYTES * 2 ** 20) return this.#refuseSize();
    this.#text.value = "";
    const reader = new FileReader();
    reader.onload = () =>
      this.#read({ content: String(reader.result).split("base64,")[1] ?? "", is_base64: true, game: null });
    reader.onerror = () => this.#tell(say("open-unreadable"));
    reader.readAsDataURL(file);
  }

  #refuseSize() {
    this.#tell(say("open-large", { most: MOST_MEBIBYTES }));
  }

  /** @param {OpenRequest} request */
  async #read(request) {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const { notebook, games, warnings } = await open(request, signal);
      if (!notebook) return this.#offer(request, games);
      if (notebook.variant !== this.#variant) return this.#passOn(notebook, warnings);
      this.#dialog.close();
      this.#opened(notebook, warnings);
    } catch (error) {
      if (signal.aborted) return;
      const reason =
        error instanceof Refused ? say("open-refused", { reason: error.message }) : say("unreachable-retry");
      this.#tell(reason);
    }
  }

  /**
   * Takes a record of another game to that game's board.
   * @param {Notebook} notebook
   * @param {string[]} warnings
   */
  #passOn(notebook, warnings) {
    const game = say(`game-${notebook.variant}`);
    if (handOver(notebook))
      location.assign(
        `${analysisPage(notebook.variant)}#${new URLSearchParams({ opened: warnings.join("\n") })}`,
      );
    else this.#tell(say("open-elsewhere", { game }));
  }

  /**
   * @param {OpenRequest | null} request
   * @param {string[]} games
   */
  #offer(request, games) {
    this.#listed = request;
    this.#games.replaceChildren();
    for (const [index, game] of games.entries())
      this.#games.append(element("option", {}, `${index + 1}. ${game}`));
    this.#games.selectedIndex = 0;
    find(this.#dialog, ".games", HTMLElement).hidden = !request;
    this.#status.textContent = "";
    if (!request) return;
    this.#tell("");
    this.#games.focus();
  }

  /** @param {string} message */
  #tell(message) {
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#status.textContent = message;
  }
}

/**
 * Where the text is no record, a link in it to a game on this server stands for one.
 * @param {OpenRequest} request
 * @param {AbortSignal} signal
 */
async function open(request, signal) {
  try {
    return await askCoach("open", request, signal);
  } catch (refusal) {
    const id = refusal instanceof Refused && !isStatic && !request.is_base64 && linkedGame(request.content);
    if (!id) throw refusal;
    const history = await fetchHistory(id, signal).catch((error) => {
      throw error instanceof Refused ? refusal : error;
    });
    return askCoach("open", { ...request, content: await inWestern(history) }, signal);
  }
}
