/** The ways in which a record comes to the board: pasted, dropped, chosen as a file, or in a link. */

import { inBase64 } from "../base64.js";
import { closest, element, find } from "../dom.js";
import { Game } from "../game/game.js";
import { addGames } from "../library/adding.js";
import { analysisAddress, newCard, openingsOf } from "../library/card.js";
import { fetchRecord } from "../library/linked.js";
import { loadGame } from "../library/loading.js";
import { gameName } from "../library/wording.js";
import { MOST_MEBIBYTES, unpack } from "../share/packing.js";
import { askCoach, Refused } from "../transport.js";
import { isStatic, say } from "../words.js";

/** @import { Notebook, Opened, OpenRequest } from "../../../../coach/api.d.ts" */
/** @import { Body, Card, Source } from "../library/card.js" */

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
   * @param {string} variant
   * @param {(origin: Card | Source, body: Body, warnings: string[]) => void} opened It has a card once it is in the library.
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

  /**
   * @param {string} content
   * @param {boolean} [isToKeep] A position from a link is kept only once something is done with it.
   */
  readText(content, isToKeep = true) {
    if (content.length > MOST_MEBIBYTES * 2 ** 20) return this.#refuseSize();
    const packed = content.trim().match(/^https?:[^\s#]*#packed=([^\s&]*)\S*$/)?.[1];
    if (packed !== undefined) return this.readPacked(packed);
    this.#text.value = content;
    return this.#read({ content: content.toWellFormed(), is_base64: false, game: null }, isToKeep);
  }

  /** @param {string} packed From a link that holds a whole game. */
  readPacked(packed) {
    return unpack(packed).then(
      (file) => this.#readFile(file),
      ({ message }) => this.#tell(say("open-refused", { reason: message })),
    );
  }

  /**
   * Text that goes into a field is that field's.
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  #receive(event, transfer) {
    const [file, text] = [transfer?.files[0], transfer?.getData("text/plain")];
    if (closest(event.target, 'textarea, [type="number"], [type="search"]') && !file) return;
    event.preventDefault();
    if (file && (event.type === "drop" || !text)) this.#readFile(file);
    else if (text) this.readText(text);
  }

  /** Its size is checked here too, so that a video dropped by mistake is never read. @param {Blob | undefined} file */
  async #readFile(file) {
    if (!file) return;
    if (file.size > MOST_MEBIBYTES * 2 ** 20) return this.#refuseSize();
    this.#text.value = "";
    const content = await inBase64(file).catch(() => this.#tell(say("open-unreadable")));
    if (content !== undefined) await this.#read({ content, is_base64: true, game: null });
  }

  #refuseSize() {
    this.#tell(say("open-large", { most: MOST_MEBIBYTES }));
  }

  /**
   * @param {OpenRequest} request
   * @param {boolean} [isToKeep]
   */
  async #read(request, isToKeep = true) {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    try {
      const { notebook, games, warnings } = await open({ ...request, variant: this.#variant }, signal);
      if (!notebook) return this.#offer(request, games);
      const isOurs = notebook.variant === this.#variant;
      const stored = isToKeep || !isOurs ? await keep(notebook, signal) : null;
      signal.throwIfAborted();
      if (!isOurs) return this.#passOn(notebook.variant, stored?.card, warnings);
      this.#dialog.close();
      this.#opened(
        stored?.card ?? (isToKeep ? "import" : "analysis"),
        stored?.body ?? { notebook },
        warnings,
      );
    } catch (error) {
      if (signal.aborted) return;
      const reason =
        error instanceof Refused ? say("open-refused", { reason: error.message }) : say("unreachable-retry");
      this.#tell(reason);
    }
  }

  /**
   * Takes a record of another game to that game's board.
   * @param {string} variant
   * @param {Card | undefined} card
   * @param {string[]} warnings
   */
  #passOn(variant, card, warnings) {
    if (card)
      location.assign(`${analysisAddress(card)}#${new URLSearchParams({ opened: warnings.join("\n") })}`);
    else this.#tell(say("open-elsewhere", { game: gameName(variant) }));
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
 * @returns {Promise<Opened>}
 */
async function open(request, signal) {
  try {
    return await askCoach("open", request, signal);
  } catch (refusal) {
    const link = request.content.trim().match(/^.{1,300}\/g\/(\w{24})\b.{0,300}$/s)?.[1];
    if (!(refusal instanceof Refused) || isStatic || request.is_base64 || !link) throw refusal;
    const notebook = await fetchRecord(link, signal).catch((error) => {
      throw error instanceof Refused ? refusal : error;
    });
    return { notebook, games: [], warnings: [] };
  }
}

/**
 * Puts a record in the library. If it is there already, that one is given, with all that has been added to it.
 * @param {Notebook} record
 * @param {AbortSignal} signal
 * @returns Null if the library is full or refused.
 */
async function keep(record, signal) {
  const game = new Game(record, { changed() {}, refused() {}, isLenient: true });
  const { sfen, strategy } = await askCoach("position", { game: game.recordTo(game.head) }, signal);
  const body = { notebook: game.notebook };
  const card = newCard("import", body, { sfen, openings: openingsOf(strategy) });
  const [added] = await addGames([{ card, body }]).catch(() => []);
  return added ? loadGame(added.id) : null;
}
