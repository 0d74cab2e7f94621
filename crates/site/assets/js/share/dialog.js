/** The analysis board's Share dialog. */

import { positionLink } from "../analysis/sharing.js";
import { copyText } from "../clipboard.js";
import { closest, find } from "../dom.js";
import { download, timedName } from "../download.js";
import { drawGame } from "../print/game.js";
import { askCoach } from "../transport.js";
import { andThen, language, say } from "../words.js";
import { elementSnippet, frameSnippet, gameLink, parcelOf } from "./links.js";
import { fromBase64 } from "./packing.js";
import { TaskDialog } from "./task-dialog.js";

/** @import { GameRecord, Notebook } from "../../../../coach/api.d.ts" */
/** @import { Parcel } from "./links.js" */

/**
 * @typedef {object} Subject
 * @property {Notebook} notebook
 * @property {string} sfen What is on the board.
 * @property {GameRecord} position The line that leads to that.
 * @property {number} ply How far along the main line that is.
 * @property {GameRecord} mainLine
 * @property {boolean} flipped
 */

/** Discord's limit on a message. */
const LONG_LINK = 2000;
const LOOPBACK = /^127(\.\d+)+$|^0\.0\.0\.0$|^\[::1\]$|(^|\.)localhost$/;
/** Private and link-local addresses, and names that only a local network knows. */
const LOCAL =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[f[cde]|^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

await import(`../../phrases/sharing-${language}.js`);

const dialog = find(document, "dialog.share", HTMLDialogElement);
const tasks = new TaskDialog(dialog);
/** @param {string} name */
const field = (name) => find(dialog, `[name="${name}"]`, HTMLTextAreaElement);
/** @param {string} name */
const option = (name) => find(dialog, `[name="${name}"]`, HTMLInputElement);

/** @param {Subject} subject */
export function share(subject) {
  if (!tasks.open()) return;
  /** It is made beforehand, as a browser copies only in answer to a tap. @type {Parcel | null} */
  let parcel = null;
  let preparing = Promise.resolve();
  const prepare = () => {
    const form = find(dialog, "form", HTMLElement);
    if (form.ariaBusy === "true") return preparing;
    preparing = tasks.run(form, "", async (signal) => {
      parcel = await parcelOf(subject.notebook, signal);
      drawTexts(subject, parcel);
      return "";
    });
    return preparing;
  };
  dialog.onchange = () => drawTexts(subject, parcel);
  dialog.onclick = async ({ target }) => {
    const button = closest(target, "[data-copy], [data-picture], [data-print]");
    if (!button) return;
    const { copy, picture } = button.dataset;
    if (copy && !field(copy).value) {
      tasks.tell(say("share-preparing"));
      await prepare();
    }
    if (copy) return copyField(field(copy));
    if (picture) {
      const making = say("share-making", { kind: picture.toUpperCase() });
      return tasks.run(button, making, (signal) => savePicture(subject, picture, signal));
    }
    tasks.run(button, say("print-preparing"), async (signal) => tasks.print(await drawGame(subject, signal)));
  };
  const isLoopback = LOOPBACK.test(location.hostname);
  find(dialog, ".loopback", HTMLElement).hidden = !isLoopback;
  find(dialog, ".local", HTMLElement).hidden = isLoopback || !LOCAL.test(location.hostname);
  // A link can name only a move of the main line.
  const isOnMainLine = subject.position.moves?.length === subject.ply;
  option("here").checked &&= isOnMainLine;
  option("here").parentElement?.toggleAttribute("hidden", !isOnMainLine || subject.ply === 0);
  drawTexts(subject, null);
  prepare();
}

/**
 * @param {Subject} subject
 * @param {Parcel | null} parcel
 */
function drawTexts({ notebook, sfen, ply, flipped }, parcel) {
  const options = { ply: option("here").checked ? ply : 0, flipped, problem: option("problem").checked };
  field("position").value = positionLink(notebook.variant, sfen);
  for (const [name, write] of Object.entries({
    game: gameLink,
    element: elementSnippet,
    frame: frameSnippet,
  }))
    field(name).value = parcel ? write(parcel, options) : "";
  const count = field("game").value.length;
  const losses = new Intl.ListFormat(language, { type: "disjunction" }).format(parcel?.losses ?? []);
  find(dialog, ".caveat", HTMLElement).textContent = andThen(
    count > LONG_LINK && say("share-long", { count: count.toLocaleString(language) }),
    losses && say("share-losses", { losses }),
  );
}

/** @param {HTMLTextAreaElement} source */
async function copyField(source) {
  if (!source.value) return;
  const isCopied = await copyText(source.value, dialog);
  if (!isCopied) source.select();
  tasks.tell(
    isCopied ? say("share-copied", { what: source.labels[0]?.textContent ?? "" }) : say("export-selected"),
  );
}

/**
 * @param {Subject} subject
 * @param {string} extension
 * @param {AbortSignal} signal
 */
async function savePicture({ position, mainLine, flipped }, extension, signal) {
  const kanji = document.documentElement.dataset.pieces !== "international";
  const request = {
    game: extension === "gif" ? mainLine : position,
    kanji,
    color: !option("plain").checked,
    flipped,
  };
  const picture = await askCoach(
    extension === "gif" || extension === "png" ? extension : "diagram",
    request,
    signal,
  );
  const name = timedName(position.variant, extension);
  download("svg" in picture ? picture.svg : fromBase64(picture.base64), name);
  return say("share-saved", { name });
}
