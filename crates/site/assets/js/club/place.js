/** Draws what concerns one visitor: the way in, or a player's own situation and challenges. */

import { element, find, patch } from "../dom.js";
import { pageOf } from "../friend/seats.js";
import { opponent } from "../game/position.js";
import { drawButtons } from "../table/buttons.js";
import { say } from "../words.js";
import { placeIn } from "./places.js";
import { deedButton } from "./standings.js";

/** @import { RoomPlayer, RoomView } from "../../../../server/api.d.ts" */

/**
 * @param {HTMLElement} form
 * @param {RoomView} view
 */
export function drawWayIn(form, { id, is_locked }) {
  for (const part of form.querySelectorAll(".field, .button")) part.toggleAttribute("hidden", is_locked);
  const wasRemoved = placeIn(id)?.variant !== undefined;
  const note = is_locked ? say("room-is-locked") : wasRemoved ? say("room-you-removed") : "";
  find(form, ".tally", HTMLElement).textContent = note;
}

/**
 * @param {HTMLElement} panel
 * @param {RoomView} view
 * @param {RoomPlayer} you
 */
export function drawPlace(panel, { call, players, rounds, friendlies }, { id, name, is_resting, challenge }) {
  const round = rounds.at(-1);
  const isOn = round?.pairings.some(({ result }) => !result);
  const unpaired = isOn && (round?.waiting.includes(name) ? "idle" : round?.bye === name && "bye");
  const situation = call.game ? "play" : is_resting ? "rest" : unpaired || "wait";
  patch(find(panel, ".situation", HTMLElement), [new Text(say(`room-you-${situation}`, { name }))]);
  drawButtons(panel, { game: call.game !== null, rest: true }, {});
  find(panel, '[data-action="rest"]', HTMLElement).textContent = is_resting
    ? say("room-return")
    : say("room-rest");
  const challenges = players.flatMap((other) => {
    const words = (/** @type {string} */ text) => element("span", {}, text);
    if (other.challenge === id) {
      const accept = deedButton("challenge", other.id, say("together-accept"));
      accept.classList.add("primary");
      const decline = deedButton("decline", other.id, say("friend-decline"));
      return element("li", {}, words(say("room-challenged", { name: other.name })), accept, decline);
    }
    if (other.id !== challenge) return [];
    const withdraw = deedButton("decline", other.id, say("friend-withdraw"));
    return element("li", {}, words(say("room-challenging", { name: other.name })), withdraw);
  });
  for (const { you, result, game, ...names } of friendlies) {
    if (!you || result || game === call.game) continue;
    const words = say("room-adjourned", { name: names[opponent(you)] });
    challenges.push(element("li", {}, element("a", { href: pageOf(game) }, words)));
  }
  const list = find(panel, ".challenges", HTMLElement);
  const isNews = challenges.length > list.children.length;
  patch(list, challenges);
  // The button that makes one may be far down the standings.
  if (isNews) list.scrollIntoView({ block: "nearest" });
}
