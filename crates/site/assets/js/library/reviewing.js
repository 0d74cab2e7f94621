/** The way from a game to its review. */

import { askCoach } from "../transport.js";
import { pageIn, say } from "../words.js";
import { analysisAddress } from "./card.js";

/** @import { Color, Notebook } from "../../../../coach/api.d.ts" */
/** @import { Messages } from "../table/messages.js" */
/** @import { Card } from "./card.js" */

/**
 * @param {Card | null} card Null if the browser would not store the game, which then travels in the link.
 * @param {Notebook} notebook
 * @param {Color | null | undefined} bottom The side that the person sat at.
 * @param {Messages} messages
 */
export async function openReview(card, notebook, bottom, messages) {
  if (card) return location.assign(analysisAddress(card, true));
  const written = await askCoach("save", { notebook, format: "western" }).catch(() => null);
  if (!written) return messages.notify(say("unreachable-retry"));
  const fragment = new URLSearchParams({ review: written.text, bottom: bottom ?? "black" });
  location.assign(`${pageIn("analysis", notebook.variant)}#${fragment}`);
}
