/** Draws one player's name and the stand with their captured pieces. */

import { element, find } from "../dom.js";
import { kindName, say } from "../words.js";
import { drawPiece } from "./piece.js";

/** @import { Color, HeldPiece } from "../../../../coach/api.d.ts" */
/** @import { Drawing } from "./board.js" */

/**
 * @param {HTMLElement} seat
 * @param {Color} color
 * @param {Drawing} drawing
 */
export function drawSeat(
  seat,
  color,
  { view, bottom, selected, sideNames, nameplates, suggested, hinted, premover },
) {
  const hasMove = view.turn === color && !view.outcome;
  seat.dataset.color = color;
  seat.classList.toggle("has-move", hasMove);
  const { name, note } = nameplates[color];
  find(seat, ".nameplate", HTMLElement).replaceChildren(element("b", {}, name), element("span", {}, note));

  const stand = find(seat, ".stand", HTMLElement);
  const hand = view.hands.filter(({ piece }) => piece.color === color);
  const contents = JSON.stringify([color, hand]);
  // Buttons that stay are left alone, so that they keep the focus.
  if (stand.dataset.contents !== contents) {
    stand.dataset.contents = contents;
    stand.ariaLabel = hand.length
      ? say("hand-of", { side: sideNames[color] })
      : say("hand-empty", { side: sideNames[color] });
    stand.replaceChildren(...hand.map((held) => heldButton(held, bottom)));
  }
  const isOwn = premover ? premover === color : hasMove;
  for (const button of stand.querySelectorAll("button")) {
    button.classList.toggle("own", isOwn);
    button.classList.toggle("movable", isOwn);
    button.classList.toggle("suggested", isOwn && button.dataset.spot === suggested);
    button.classList.toggle("hinted", isOwn && !!hinted?.includes(button.dataset.spot ?? ""));
    button.ariaPressed = String(isOwn && button.dataset.spot === selected);
  }
}

/**
 * @param {HeldPiece} held
 * @param {Color} bottom
 */
function heldButton({ piece, letter, count }, bottom) {
  const attributes = {
    type: "button",
    "data-hand": `${piece.color}-${letter}`,
    "data-spot": `${letter}*`,
    "aria-label": say(count > 1 ? "held-several" : "held-one", { count, kind: kindName(piece.kind) }),
  };
  const badge = count > 1 ? [element("span", { class: "count" }, String(count))] : [];
  return element("button", attributes, drawPiece(piece, bottom), ...badge);
}
