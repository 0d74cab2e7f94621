/** Ending a game other than by a move, each after a question. */

import { find } from "../dom.js";
import { opponent } from "../game/position.js";
import { say } from "../words.js";
import { confirm } from "./dialogs.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Match } from "./match.js" */
/** @import { Messages } from "../table/messages.js" */

export class Endings {
  #dialog;
  #match;
  #sideNames;
  #messages;

  /**
   * @param {HTMLElement} page
   * @param {Match} match
   * @param {Record<Color, string>} sideNames
   * @param {Messages} messages
   */
  constructor(page, match, sideNames, messages) {
    this.#dialog = find(page, ".confirm", HTMLDialogElement);
    this.#match = match;
    this.#sideNames = sideNames;
    this.#messages = messages;
  }

  async resign() {
    const { latest, saved } = this.#match;
    if (!latest) return;
    const loser = saved.computer ? opponent(saved.computer) : latest.turn;
    const title = saved.computer ? say("resign-title") : say("resign-side", { side: this.#sideNames[loser] });
    const detail = say("will-win", {
      who: saved.computer ? say("the-computer") : this.#sideNames[opponent(loser)],
    });
    if (await this.#confirmEnding({ title, detail, yes: say("resign-yes") }))
      this.#match.end({ kind: "resignation", loser });
  }

  async declare() {
    const draw = this.#match.latest?.declarations.find(({ verdict }) => verdict === "draw");
    const words = { title: say("declare-draw"), detail: draw?.summary ?? "", yes: say("declare-yes") };
    if (!draw || (await this.#confirmEnding(words))) this.#match.end({ kind: "declaration" });
  }

  async offerImpasse() {
    const { latest, saved } = this.#match;
    if (!latest?.impasse) return;
    if (saved.computer && latest.impasse.winner === opponent(saved.computer)) {
      this.#messages.notify(say("impasse-declined"));
    } else if (
      await this.#confirmEnding({
        title: say("offer-impasse"),
        detail: latest.impasse.summary,
        yes: say("agree-yes"),
      })
    ) {
      if (this.#match.latest?.impasse) this.#match.end({ kind: "impasse" });
    }
  }

  /**
   * The computer or another tab may end the game while the question is open.
   * @param {Parameters<typeof confirm>[1]} words
   */
  async #confirmEnding(words) {
    const confirmed = await confirm(this.#dialog, words);
    return confirmed && !this.#match.stale && !this.#match.latest?.outcome;
  }
}
