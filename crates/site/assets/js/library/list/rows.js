/** One page of the list. */

import { element, find, svgElement } from "../../dom.js";
import { VARIANTS } from "../../variants.js";
import { handicapInWords, language, say } from "../../words.js";
import { analysisAddress, playAddress } from "../card.js";
import { drawMiniature } from "../miniature.js";
import {
  accuracyInWords,
  dateOf,
  gameName,
  isUnderWay,
  lengthOf,
  openingName,
  playersOf,
  standingInWords,
  standingOf,
  titleOf,
} from "../wording.js";
import { isProblem } from "./problems.js";

/** @import { Card } from "../card.js" */

/** Of one that is shown as its record has it. */
const LONGEST_DATE = 20;
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

export class Rows {
  #list;
  /** By the card that each shows, as JSON. @type {Map<string, HTMLElement>} */
  #drawn = new Map();
  /** @type {WeakMap<Element, Card>} */
  #cards = new WeakMap();
  /** A board of forty pieces costs more than all else in its row, so it waits until it is nearly in view. */
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        const card = this.#cards.get(target);
        const frame = find(target, ".miniature", HTMLElement);
        if (card) drawMiniature(card).then((picture) => frame.replaceChildren(picture));
        this.#observer.unobserve(target);
      }
    },
    { rootMargin: "60px" },
  );

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * A row that has not changed stays, with the focus if it has it.
   * @param {Card[]} cards
   * @param {Set<string>} selected
   */
  draw(cards, selected) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const card of cards) {
      const key = JSON.stringify(card);
      const row = before.get(key) ?? drawRow(card);
      if (!before.delete(key)) this.#observer.observe(row);
      find(row, "input", HTMLInputElement).checked = selected.has(card.id);
      this.#cards.set(row, card);
      this.#drawn.set(key, row);
    }
    for (const row of before.values()) {
      this.#observer.unobserve(row);
      row.remove();
    }
    for (const [index, row] of [...this.#drawn.values()].entries())
      if (this.#list.children[index] !== row)
        this.#list.insertBefore(row, this.#list.children[index] ?? null);
  }

  /** The card of the row that an element is in. @param {Element} part */
  cardAt(part) {
    return this.#cards.get(part.closest(".game") ?? part);
  }
}

/** @param {Card} card */
function dayOf(card) {
  const [year = 0, month = 0, day = 0] = dateOf(card).split(/\D/).map(Number);
  const date = new Date(year, month - 1, day);
  return year && date.getDate() === day ? days.format(date) : card.date.slice(0, LONGEST_DATE);
}

/**
 * @param {string} name Its class.
 * @param {(string | false)[]} facts
 */
function lineOf(name, ...facts) {
  const known = facts.filter((fact) => fact !== false && fact !== "").map(String);
  const parts = known.flatMap((fact) => [" · ", element("span", {}, fact)]).slice(1);
  return parts.length ? element("p", { class: name, title: known.join(" · ") }, ...parts) : "";
}

/** @param {Card} card */
function drawRow(card) {
  const name = titleOf(card);
  /** @param {string} action */
  const named = (action) => ({ "aria-label": say("library-action-on", { action, name }) });
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => element("a", { class: "button", href, ...named(label) }, label);
  /** @type {(action: string, label: string) => HTMLElement} */
  const button = (action, label) =>
    element("button", { type: "button", class: "button", "data-action": action, ...named(label) }, label);
  /** @type {(action: string, label: string) => HTMLElement} */
  const tool = (action, label) => {
    const icon = svgElement("svg", { class: "icon", "aria-hidden": "true" });
    icon.append(svgElement("use", { href: `#icon-${action}` }));
    const attributes = { type: "button", class: "icon-button", "data-action": action, title: label };
    return element("button", { ...attributes, ...named(label) }, icon);
  };
  const isBinned = card.deleted !== null;
  const opens = !isBinned && VARIANTS.includes(card.variant);
  const isToReview = card.result !== null && !isProblem(card);
  const actions = isBinned
    ? [button("restore", say("library-restore")), button("erase", say("library-erase"))]
    : !opens
      ? [tool("edit", say("library-edit")), tool("delete", say("library-delete"))]
      : [
          isProblem(card)
            ? button("solve", say("library-solve"))
            : link(playAddress(card), isUnderWay(card) ? say("library-resume") : say("library-play")),
          link(
            analysisAddress(card, isToReview),
            isToReview ? say("library-review") : say("library-analyse"),
          ),
          tool("edit", say("library-edit")),
          tool("export", say("library-export")),
          tool("delete", say("library-delete")),
        ];
  const href = isUnderWay(card) ? playAddress(card) : analysisAddress(card);
  const tags = card.tags.map((tag) =>
    element("button", { type: "button", class: "tag", "data-action": "tagged" }, tag),
  );
  const marks = element(
    "p",
    { class: "marks" },
    element("span", { class: "standing", "data-standing": standingOf(card) }, standingInWords(card)),
    card.isCopy ? element("span", { class: "copy", title: say("listed-copy-why") }, say("listed-copy")) : "",
    accuracyInWords(card) && element("span", { class: "accuracy" }, accuracyInWords(card)),
    ...tags,
  );
  const about = element(
    "div",
    { class: "about" },
    element("h2", { class: "named" }, opens ? element("a", { href }, name) : name),
    marks,
    lineOf("who", card.title && playersOf(card), card.event !== name && card.event),
    lineOf(
      "facts",
      dayOf(card),
      card.variant !== "shogi" && gameName(card.variant),
      handicapInWords(card),
      say(`source-${card.source}`),
      lengthOf(card),
    ),
    lineOf("facts", !VARIANTS.includes(card.variant) && say("library-no-rules")),
    lineOf("openings", ...card.openings.map(openingName)),
  );
  const box = element("input", { type: "checkbox", ...named(say("library-select")) });
  const board = { class: "miniature", "data-variant": card.variant, "aria-hidden": "true" };
  return element(
    "li",
    { class: "game", "data-id": card.id },
    element("a", { ...board, ...(opens && { href, tabindex: "-1" }) }),
    about,
    element("label", { class: "pick" }, box),
    element("div", { class: "actions" }, ...actions),
  );
}
