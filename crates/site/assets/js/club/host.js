/** What the host does to a room and its players. */

import { element, find } from "../dom.js";
import { fillIn, revealClockFields } from "../friend/clock-fields.js";
import { randomId } from "../storage.js";
import { askCoach } from "../transport.js";
import { pageAt, say } from "../words.js";
import { closeSheet, formOf, openSheet } from "./host-dialogs.js";
import { forgetPlace } from "./places.js";
import { versus } from "./rounds.js";
import { haveAllMet } from "./standings.js";
import { gradeName, readTerms, showTerms } from "./terms.js";

/** @import { Theme } from "../../../../coach/api.d.ts" */
/** @import { RoomPlayer, Verdict } from "../../../../server/api.d.ts" */
/** @import { PrivateLink } from "../friend/links.js" */
/** @import { Table } from "../table/table.js" */
/** @import { RoomLink } from "./link.js" */

/** From the strongest. */
const GRADES = Array.from({ length: 39 }, (_, index) => (index < 9 ? `${9 - index}d` : `${index - 8}k`));

export class Host {
  /** The player whose dialog was last opened. @type {RoomPlayer | undefined} */
  #edited;
  /** The puzzles that this page has sent, which come again only when no other is left. @type {string[]} */
  #sent = [];
  #page;
  #link;
  #table;
  #privateLink;

  /**
   * @param {HTMLElement} page
   * @param {RoomLink} link
   * @param {Table} table
   * @param {PrivateLink} privateLink
   */
  constructor(page, link, table, privateLink) {
    this.#page = page;
    this.#link = link;
    this.#table = table;
    this.#privateLink = privateLink;
    const options = GRADES.map((value) => element("option", { value }, gradeName(value)));
    find(formOf(page, "player"), "select", HTMLElement).append(...options);
    const settings = formOf(page, "settings");
    settings.addEventListener("change", () => revealClockFields(settings));
  }

  async startRound() {
    const { view } = this.#link;
    if (!view) return;
    const words = {
      title: say("room-repeat-title"),
      detail: say("room-repeat-detail"),
      yes: say("room-start", { number: view.rounds.length + 1 }),
    };
    const isOpen = view.rounds.at(-1)?.pairings.some(({ result }) => !result);
    const toPlay = view.players.filter(({ is_resting }) => !is_resting);
    const repeats = !isOpen && haveAllMet(toPlay, view.rounds);
    if (!repeats || (await this.#table.confirm(words))) await this.#link.post("rounds");
  }

  arrange() {
    const [{ view }, form] = [this.#link, formOf(this.#page, "settings")];
    if (!view) return;
    showTerms(form, view);
    openSheet(form, (chosen) =>
      this.#link.act({ action: "arrange", terms: readTerms(chosen, view.variant) }),
    );
  }

  add() {
    const [form, token] = [formOf(this.#page, "add"), randomId(24)];
    form.reset();
    openSheet(form, (chosen) =>
      this.#link.post("join", { name: chosen.get("name"), token, has_no_device: true }),
    );
  }

  /** Only what was changed is sent, as the player may have left or come back meanwhile. @param {number} player */
  edit(player) {
    const [form, before] = [
      formOf(this.#page, "player"),
      this.#link.view?.players.find(({ id }) => id === player),
    ];
    if (!before) return;
    this.#edited = before;
    fillIn(form, before);
    openSheet(form, async (chosen) => {
      const [name, grade] = [String(chosen.get("name")), String(chosen.get("grade")) || null];
      const is_resting = chosen.has("is_resting");
      if (name !== before.name) await this.#link.act({ action: "rename", player, name });
      if (grade !== before.grade) await this.#link.act({ action: "grade", player, grade });
      if (is_resting !== before.is_resting) await this.#link.act({ action: "rest", player, is_resting });
    });
  }

  async remove() {
    const player = await this.#confirmAbout("remove");
    if (player) await this.#link.act({ action: "remove", player: player.id });
  }

  async relink() {
    const [player, token] = [await this.#confirmAbout("relink"), randomId(24)];
    if (!player) return;
    await this.#link.act({ action: "relink", player: player.id, token });
    this.#privateLink.show(token, say("room-link-for", { name: player.name }));
  }

  /** @param {"remove" | "relink"} deed */
  async #confirmAbout(deed) {
    closeSheet(formOf(this.#page, "player"));
    return (await this.#confirm(deed, this.#edited?.name)) ? this.#edited : undefined;
  }

  /** @param {"remove" | "relink" | "delete"} deed */
  #confirm(deed, name = "") {
    const [title = "", detail = "", yes = ""] = ["title", "detail", "yes"].map((part) =>
      say(`room-${deed}-${part}`, { name }),
    );
    return this.#table.confirm({ title, detail, yes });
  }

  async delete() {
    closeSheet(formOf(this.#page, "settings"));
    if (!(await this.#confirm("delete"))) return;
    await this.#link.post("delete");
    forgetPlace(this.#link.id);
    location.replace(pageAt("club"));
  }

  /** @param {string} game */
  rule(game) {
    const [form, pairing] = [
      formOf(this.#page, "result"),
      this.#link.pairings.find((it) => it.game === game),
    ];
    if (!pairing) return;
    find(form, "h2", HTMLElement).textContent = versus(pairing);
    find(form, '[value="black"]', HTMLElement).textContent = say("verdict-win", { name: pairing.black });
    find(form, '[value="white"]', HTMLElement).textContent = say("verdict-win", { name: pairing.white });
    for (const button of form.querySelectorAll("button"))
      button.classList.toggle("primary", button.value === pairing.result);
    openSheet(form, (_, result) =>
      this.#link.act({ action: "result", game, result: /** @type {Verdict} */ (result) }),
    );
  }

  sendPuzzles() {
    openSheet(formOf(this.#page, "puzzles"), async (chosen, _, signal) => {
      const query = {
        ...{ variant: this.#table.variant, id: null, due: [], rating: Number(chosen.get("rating")) },
        plies: Number(chosen.get("plies")) || null,
        theme: /** @type {Theme} */ (chosen.get("theme")) || null,
      };
      const puzzles = new Map();
      for (let count = Number(chosen.get("count")); count > 0; count--) {
        const seed = Math.floor(Math.random() * 2 ** 32);
        const { puzzle } = await askCoach(
          "puzzle",
          { ...query, seed, seen: [...this.#sent, ...puzzles.keys()] },
          signal,
        );
        puzzles.set(puzzle.id, puzzle.rating);
      }
      const ids = [...puzzles.keys()].sort((a, b) => puzzles.get(a) - puzzles.get(b));
      await this.#link.act({ action: "assign", problems: ids.map((id) => ({ kind: "puzzle", id })) });
      this.#sent.push(...ids);
    });
  }
}
