/** The part of a page that exports and imports a profile, and says how safe the browser's own copy is. */

import { ask, element, find } from "../dom.js";
import { download, timedName } from "../download.js";
import { drawProblems, inGames } from "../library/telling.js";
import { PREFIX } from "../storage.js";
import { andThen, say } from "../words.js";
import { drawBadge } from "./badge.js";
import { createProfile, FACES, nameOf, profileAt, switchTo, unusedFace } from "./profiles.js";

/** Most visits never need it. */
const loadBackup = () => import("./backup.js");

export class BackupSection {
  #section = find(document, ".backup", HTMLElement);
  #status = find(this.#section, '[role="status"]', HTMLElement);
  #dialog = find(this.#section, "dialog", HTMLDialogElement);
  #imported;
  #isBusy = false;

  /** @param {() => void} imported Called when this page's profile may have changed. */
  constructor(imported) {
    this.#imported = imported;
    const chooser = find(this.#section, '[type="file"]', HTMLInputElement);
    chooser.addEventListener("change", () => {
      const [file] = chooser.files ?? [];
      chooser.value = "";
      if (file) this.import(file);
    });
    find(this.#section, '[data-backup="export"]', HTMLElement).addEventListener("click", () => this.export());
    const asking = find(this.#section, '[data-backup="persist"]', HTMLElement);
    asking.addEventListener("click", () => this.#tellPersistence(true));
    this.#tellPersistence(false);
  }

  export() {
    return this.#run(async () => {
      const { exportProfile } = await loadBackup();
      const { file, games, isWhole } = await exportProfile((count) => this.#tellProgress(count));
      const name = profileAt(PREFIX).name.replace(/[^\p{L}\p{N}]+/gu, "-");
      download(file, timedName(`komadai-${name || "profile"}`, "jsonl"));
      this.#tell(
        andThen(say("backup-exported", { games: inGames(games) }), !isWhole && say("backup-partial")),
      );
    });
  }

  /** @param {File} file */
  import(file) {
    return this.#run(async () => {
      const { openBackup, importBackup, Unusable } = await loadBackup();
      const backup = await openBackup(file).catch((error) =>
        this.#tell(error instanceof Unusable ? error.message : say("library-unreadable-file")),
      );
      const prefix = backup && (await this.#askWhere(backup.looks));
      if (!prefix) return;
      const { counts, problems, failure } = await importBackup(backup, prefix, (it) =>
        this.#tellProgress(it),
      );
      const [added, updated, known] = [inGames(counts.added), inGames(counts.updated), inGames(counts.known)];
      const summary = andThen(
        failure ? say(`library-storage-${failure}`) : say("backup-imported"),
        backup.file && say("backup-counts", { added, updated, known }),
      );
      this.#tell(summary, ...drawProblems(say("backup-left-out"), problems));
      if (prefix !== PREFIX) this.#offerSwitch(prefix);
      drawBadge();
      // Settings are applied when another tab changes them, which is what this amounts to.
      dispatchEvent(new StorageEvent("storage", { key: `${PREFIX}settings` }));
      this.#imported();
    });
  }

  /** @param {() => Promise<void>} work */
  async #run(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#tell("");
    await work().catch(() => this.#tell(say("unreachable-retry")));
    this.#isBusy = false;
    this.#status.ariaBusy = "false";
    this.#status.scrollIntoView({ block: "nearest" });
    this.#tellPersistence(false);
  }

  /**
   * A merge cannot be taken back, so it is never made into a sibling's profile by default.
   * @param {{ name: string, face: string }} looks Of the profile in the file.
   * @returns {Promise<string | null>} The prefix.
   */
  async #askWhere({ name, face }) {
    const current = profileAt(PREFIX);
    find(this.#dialog, ".whose", HTMLElement).textContent = name && say("backup-whose", { face, name });
    const here = say("backup-here", { face: current.face, name: nameOf(current) });
    find(this.#dialog, '[value="here"]', HTMLElement).textContent = here;
    const answer = await ask(this.#dialog);
    if (answer !== "new") return answer ? PREFIX : null;
    const prefix = createProfile({
      name: name || say("profile-imported"),
      face: face === FACES.smile ? unusedFace() : face,
    });
    if (!prefix) this.#tell(say("profile-unsaved"));
    return prefix;
  }

  /** @param {string} prefix */
  #offerSwitch(prefix) {
    const label = say("backup-switch", { name: nameOf(profileAt(prefix)) });
    const button = element("button", { type: "button", class: "button primary" }, label);
    button.addEventListener("click", () => switchTo(prefix));
    this.#status.append(button);
  }

  /** @param {number} count */
  #tellProgress(count) {
    this.#status.ariaBusy = "true";
    this.#tell(say("library-so-far", { games: inGames(count) }));
    this.#status.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} words
   * @param {Node[]} more
   */
  #tell(words, ...more) {
    this.#status.replaceChildren(words && element("p", {}, words), ...more);
  }

  /** @param {boolean} isToAsk */
  async #tellPersistence(isToAsk) {
    // Over plain HTTP there is nobody to ask.
    const { storage } = navigator;
    const isKept = await (isToAsk ? storage?.persist?.() : storage?.persisted?.())?.catch(() => false);
    const state = isKept ? "granted" : isToAsk ? "declined" : "unsure";
    find(this.#section, ".persistence span", HTMLElement).textContent = say(`backup-storage-${state}`);
    find(this.#section, '[data-backup="persist"]', HTMLElement).hidden = isKept !== false;
  }
}
