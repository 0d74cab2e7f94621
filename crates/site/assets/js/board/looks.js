/** Opens the choice of a set and a board. settings.js follows its radio buttons. */

import { find } from "../dom.js";

const dialog = find(document, ".looks", HTMLDialogElement);

find(document, ".looks-button", HTMLElement).addEventListener("click", () => {
  // A game whose tiles have only full names shows both sets of kanji alike, and offers them as one.
  const chosen = dialog.querySelector('[name="pieces"]:checked')
    ? '[name="pieces"]:checked'
    : '[value="kanji"]';
  const radio = find(dialog, chosen, HTMLInputElement);
  radio.checked = true;
  dialog.showModal();
  radio.focus();
});
