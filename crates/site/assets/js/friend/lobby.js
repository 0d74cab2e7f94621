/** What is shown until both seats are taken: the link and the terms to the host, and a way in to a guest. */

import { find } from "../dom.js";
import { opponent } from "../game/position.js";
import { loseLinked } from "../library/linked.js";
import { drawMiniature } from "../library/miniature.js";
import { handicapAt } from "../play/choices.js";
import { language, pageAt, say } from "../words.js";
import { describeClocks } from "./clocks.js";
import { LinkBox } from "./links.js";
import { keepName, usualName } from "./seats.js";
import { TermsForm } from "./terms-form.js";

/** @import { Snapshot } from "../../../../server/api.d.ts" */
/** @import { Table } from "../table/table.js" */
/** @import { FriendGame } from "./game.js" */

export class Lobby {
  #game;
  #table;
  #invitation;
  #link;
  #terms;
  #joining;
  /** Whether the link was asked for on this connection. A server that was restarted may have another. */
  #hasAskedForLink = false;

  /**
   * @param {HTMLElement} page
   * @param {FriendGame} game
   * @param {Table} table
   */
  constructor(page, game, table) {
    this.#game = game;
    this.#table = table;
    this.#invitation = find(page, ".invitation", HTMLElement);
    this.#link = new LinkBox(this.#invitation);
    this.#terms = new TermsForm(find(page, ".terms", HTMLFormElement), game);
    this.#joining = find(page, ".joining", HTMLFormElement);
    find(this.#joining, "input", HTMLInputElement).value = usualName();
    this.#joining.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = find(this.#joining, "input", HTMLInputElement).value;
      this.#report(this.#joining, () => game.join(name).then(() => keepName(name)));
    });
  }

  /** @returns {boolean} Whether it is shown. */
  draw() {
    const { id, snapshot, isConnected, gone } = this.#game;
    const isOpen = snapshot !== null && !(snapshot.black && snapshot.white) && !gone;
    this.#invitation.hidden = !(isOpen && snapshot.you);
    this.#joining.hidden = !(isOpen && !snapshot.you);
    if (!isOpen) {
      if (this.#terms.isUnsaved && !gone) this.#table.messages.notify(say("lobby-too-late"));
      if (this.#terms.isUnsaved) this.#terms.drop();
      return false;
    }
    if (snapshot.you) {
      this.#terms.draw(snapshot, snapshot.you);
      if (isConnected && !this.#hasAskedForLink) this.#link.load(`games/${id}`);
      this.#hasAskedForLink = isConnected;
    } else {
      const side = snapshot.black ? "white" : "black";
      const host = snapshot[opponent(side)]?.name ?? say("your-friend");
      const summary = find(this.#joining, ".summary", HTMLElement);
      const words = snapshot.is_held
        ? say("lobby-changing", { host })
        : say("lobby-summary", {
            host,
            side: this.#table.sideNames[side],
            terms: this.describeTerms(snapshot),
          });
      if (summary.textContent !== words) summary.textContent = words;
    }
    this.#drawStart(snapshot.you ? this.#invitation : this.#joining, snapshot);
    return true;
  }

  /** @param {Snapshot} snapshot */
  describeTerms({ clock, start, declaration_rule }) {
    const handicap = handicapAt(this.#invitation, start)?.textContent;
    const rule = declaration_rule === "24" && say("lobby-24");
    return [
      describeClocks(clock, this.#table.sideNames),
      handicap && say("handicap-named", { handicap }),
      rule,
    ]
      .filter(Boolean)
      .join(language === "ja" ? "。" : ". ");
  }

  cancel() {
    return this.#report(this.#invitation, async () => {
      await this.#game.cancel();
      await loseLinked(this.#game.id).catch(() => {});
      location.replace(pageAt(this.#table.variant));
    });
  }

  /**
   * @param {HTMLElement} panel
   * @param {Snapshot} snapshot
   */
  async #drawStart(panel, { variant, you, black }) {
    const [figure, sfen] = [find(panel, ".start", HTMLElement), this.#terms.ownStart];
    figure.hidden = !sfen;
    if (!sfen) return;
    const picture = await drawMiniature({ variant, sfen, you: you ?? (black ? "white" : "black") });
    find(figure, ".miniature", HTMLElement).replaceChildren(picture);
  }

  /**
   * Says in `panel` why `task` failed, if it does.
   * @param {HTMLElement} panel
   * @param {() => Promise<void>} task
   */
  async #report(panel, task) {
    const failure = (/** @type {Error} */ { message }) => say("not-done", { reason: message });
    find(panel, ".remark", HTMLElement).textContent = await task().then(() => "", failure);
  }
}
