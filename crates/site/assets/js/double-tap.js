/**
 * Keeps the second half of a double tap from landing on whatever the first has put under it.
 *
 * For a moment after a button is pressed, a move is made or a dialog opens, a small clear shield lies where the
 * pointer was. The rest of the page stays live, and buttons that are meant to be pressed in a run raise none.
 */

const MILLISECONDS = 350;
const REPEATABLE = "[data-repeats], [data-spot], [data-ply], [data-toggle]";

const shield = Object.assign(document.createElement("div"), { className: "shield", popover: "manual" });
/** The last press of a pointer. */
let tap = { x: 0, y: 0, time: -Infinity };
let isUp = false;
let timer = 0;

/** Raises the shield over the last tap, if that was just now. */
export function guardTap() {
  const left = tap.time + MILLISECONDS - performance.now();
  if (left <= 0) return;
  isUp = true;
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  // Outside an open dialog or menu it would be inert, or a tap on it would close them.
  const layers = document.querySelectorAll("dialog:modal, .menu:popover-open");
  (layers[layers.length - 1] ?? document.body).append(shield);
  shield.showPopover();
  clearTimeout(timer);
  timer = setTimeout(lower, left);
}

function lower() {
  isUp = false;
  shield.remove();
}

/** @param {MouseEvent} event */
function absorb(event) {
  if (event.target !== shield) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

addEventListener("mousedown", absorb, { capture: true });
addEventListener(
  "click",
  (event) => {
    // A key's click has no place, and is never doubled by accident.
    if (absorb(event) || event.detail === 0) return;
    tap = { x: event.clientX, y: event.clientY, time: performance.now() };
    const control = event.target instanceof Element && event.target.closest("button, a, summary");
    if (control && !control.matches(REPEATABLE)) guardTap();
  },
  { capture: true },
);
addEventListener("toggle", ({ target }) => isUp && target !== shield && guardTap(), { capture: true });
new MutationObserver(guardTap).observe(document.documentElement, {
  subtree: true,
  attributeFilter: ["open"],
});
