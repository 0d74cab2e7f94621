/** The program under test, on the command line. */

import { execFileSync } from "node:child_process";

const [PROGRAM, ...LEADING] = (process.env.KOMADAI ?? "cargo run --quiet --release --").split(" ");

/** Runs a command that must succeed, and gives its standard output. */
export function komadai(...words) {
  return execFileSync(PROGRAM, [...LEADING, ...words], { encoding: "utf8", stdio: "pipe" });
}
