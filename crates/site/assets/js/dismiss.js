/** Does for Safari, and Firefox before 141, what `closedby="any"` asks: a click outside a dialog closes it. */

/** @param {HTMLDialogElement} dialog */
function closeOnBackdrop(dialog) {
  /** The backdrop's events come to the dialog, as do those of its padding. @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  // A selection of text that is dragged out of the dialog also ends in a click.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOutside = isOutside(event);
  });
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && dialog.close());
}

if (!("closedBy" in HTMLDialogElement.prototype)) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.getAttribute("closedby") === "any") closeOnBackdrop(dialog);
  }
}
