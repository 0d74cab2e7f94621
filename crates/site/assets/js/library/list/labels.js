/** The dialog that names and tags one game or many. */

import { ask, element, find } from "../../dom.js";
import { say } from "../../words.js";
import { inGames } from "../telling.js";
import { titleOf } from "../wording.js";

/** @import { Card } from "../card.js" */
/** @import { Labels } from "../cards.js" */

const LONGEST_TAG = 40;

const dialog = find(document, ".labels", HTMLDialogElement);
const title = find(dialog, '[name="title"]', HTMLInputElement);
const newTags = find(dialog, '[name="tags"]', HTMLInputElement);
const known = find(dialog, "fieldset", HTMLElement);

/**
 * Only what the person touches is changed.
 * @param {Card[]} cards
 * @param {string[]} tags All that are in use.
 * @returns {Promise<((card: Card) => Labels) | null>} The change to each, unless it is called off.
 */
export async function askLabels(cards, tags) {
  const [only] = cards.length === 1 ? cards : [];
  find(dialog, "h2", HTMLElement).textContent = say("library-editing", { games: inGames(cards.length) });
  const titleBefore = only?.title ?? "";
  title.value = titleBefore;
  title.placeholder = only ? titleOf({ ...only, title: "" }) : say("library-keep-titles");
  newTags.value = "";
  /** @type {Map<string, boolean>} */
  const wanted = new Map();
  const boxes = tags.map((tag) => {
    const count = cards.filter(({ tags }) => tags.includes(tag)).length;
    const box = element("input", { type: "checkbox" });
    box.checked = count === cards.length;
    box.indeterminate = count > 0 && !box.checked;
    box.addEventListener("change", () => wanted.set(tag, box.checked));
    return element("label", { class: "tag" }, box, tag);
  });
  find(known, "div", HTMLElement).replaceChildren(...boxes);
  known.hidden = tags.length === 0;
  if (!(await ask(dialog))) return null;

  for (const typed of newTags.value.split(/[,，、]/)) {
    const tag = [...typed.trim()].slice(0, LONGEST_TAG).join("");
    if (tag) wanted.set(tags.find((other) => other.toLowerCase() === tag.toLowerCase()) ?? tag, true);
  }
  const renamed = title.value.trim() !== titleBefore && { title: title.value.trim() };
  if (!renamed && wanted.size === 0) return null;
  return (card) => ({
    ...renamed,
    tags: [...new Set([...card.tags, ...wanted.keys()])].filter((tag) => wanted.get(tag) ?? true),
  });
}
