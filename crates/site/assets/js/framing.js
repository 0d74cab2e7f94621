/**
 * Only the viewer works in a frame, where another site could steer a visitor's taps. A server says so in a header, and
 * a static host does not. Whatever uses storage imports this, and so stops here.
 */

import { element } from "./dom.js";
import { say } from "./words.js";

/** Whether this page is the viewer. */
export const isEmbedded = "embedded" in document.documentElement.dataset;

if (top !== self && !isEmbedded) {
  document.body.replaceChildren(element("a", { href: location.href, target: "_blank" }, say("not-in-frame")));
  throw new Error("only the viewer at /embed works in a frame");
}
