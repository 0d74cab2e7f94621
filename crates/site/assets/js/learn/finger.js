/** A hand that shows a child which piece to touch, and where to take it. */

import { isOn } from "../settings.js";

/** @import { LegalMove } from "../../../../coach/api.d.ts" */
/** @import { Board } from "../board/board.js" */

/**
 * With animation off it rests on the piece, and the arrow shows the way.
 * @param {HTMLElement} finger
 * @param {Board} board
 * @param {LegalMove} [move]
 */
export function pointAt(finger, board, move) {
  const [from, to] = (move ? [move.from, move.to] : []).map((spot) => {
    const box = board.elementAt(spot)?.getBoundingClientRect();
    return box && `${box.x + box.width / 2 + scrollX}px ${box.y + box.height / 2 + scrollY}px`;
  });
  finger.hidden = !from || !to;
  for (const animation of finger.getAnimations()) animation.cancel();
  if (!from || !to) return;
  finger.style.translate = from;
  if (!isOn("animation")) return;
  const keyframes = {
    translate: [from, from, from, to, to, to],
    scale: [1, 0.8, 1, 1, 0.8, 1],
    opacity: [0, 1, 1, 1, 1, 0],
  };
  finger.animate(keyframes, { duration: 2400, iterations: Infinity, easing: "ease-in-out" });
}
