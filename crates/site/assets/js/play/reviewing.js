/** The way from a game to its review. */

import { askCoach } from "../transport.js";
import { pageAt, say } from "../words.js";

/** @import { Color, ExportRequest, VariantId } from "../../../../coach/api.d.ts" */
/** @import { Messages } from "../table/messages.js" */

/** @param {VariantId} variant */
export function analysisPage(variant) {
  return pageAt(variant === "shogi" ? "analysis" : `analysis/${variant}`);
}

/** @param {Omit<ExportRequest, "format">} game */
export async function inWestern(game) {
  return (await askCoach("export", { ...game, format: "western" })).text;
}

/**
 * The record travels in the link, so this works even where storage is blocked.
 * @param {Omit<ExportRequest, "format"> | Promise<Omit<ExportRequest, "format">>} described
 * @param {Color} bottom The side that the person sat at.
 * @param {Messages} messages
 */
export async function openReview(described, bottom, messages) {
  try {
    const request = await described;
    const review = await inWestern(request);
    location.assign(`${analysisPage(request.game.variant)}#${new URLSearchParams({ review, bottom })}`);
  } catch {
    messages.notify(say("unreachable-retry"));
  }
}
