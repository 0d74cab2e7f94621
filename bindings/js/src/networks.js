/** The engine's module calls this when it first needs a network. */

import networks from "../wasm/networks.js";
import { decode } from "./calls.js";

/** @param {"shogi" | "minishogi"} variant */
export function networkFile(variant) {
  return decode(networks[variant]);
}
