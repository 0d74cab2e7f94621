/** The few things that players can say to each other. */

import { element, patch } from "../dom.js";
import { say } from "../words.js";
import { isOnWood } from "./attention.js";

/** @import { Color } from "../../../../coach/api.d.ts" */
/** @import { Greeting, Phrase, Snapshot } from "../../../../server/api.d.ts" */

/** After so many moves it is too late to open with a greeting. */
const OPENING_PLIES = 4;

/**
 * @param {Greeting} greeting
 * @param {(color: Color) => string} nameOf
 */
export function describeGreeting({ by, phrase }, nameOf) {
  return say("greeted", { name: nameOf(by), phrase: say(`phrase-${phrase}`) });
}

/**
 * @param {Snapshot} snapshot
 * @returns {Phrase[]}
 */
function timelyPhrases({ you, outcome, moves }) {
  if (!outcome) return moves.length < OPENING_PLIES ? ["onegaishimasu"] : [];
  return outcome.winner && outcome.winner !== you ? ["makemashita", "arigato"] : ["arigato"];
}

/**
 * Draws what has been said at this end of the game, and a `[data-phrase]` button for what the player may yet say.
 * @param {HTMLElement} box
 * @param {Snapshot} snapshot
 * @param {(color: Color) => string} nameOf
 */
export function drawGreetings(box, snapshot, nameOf) {
  const { you, greetings, outcome, moves } = snapshot;
  const said = greetings.filter(({ phrase }) =>
    phrase === "onegaishimasu" ? !outcome && moves.length < OPENING_PLIES : true,
  );
  const unsaid = timelyPhrases(snapshot).filter(
    (phrase) => you && !isOnWood(snapshot) && !greetings.some((it) => it.by === you && it.phrase === phrase),
  );
  const title = (/** @type {Phrase} */ phrase) => say(`gloss-${phrase}`);
  patch(box, [
    ...unsaid.map((phrase) => {
      const attributes = { type: "button", class: "button", "data-phrase": phrase, title: title(phrase) };
      return element("button", attributes, say(`phrase-${phrase}`));
    }),
    ...said.map((greeting) =>
      element("p", { title: title(greeting.phrase) }, describeGreeting(greeting, nameOf)),
    ),
  ]);
}
