/** The rules and the records. The engine is apart, in `komadai/engine`. */

export * from "./errors.js";
export * from "./game.js";
export * from "./records.js";
