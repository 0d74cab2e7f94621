/** Writes the static site, for the projects that play on it. */

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { SITE } from "./host.js";
import { komadai } from "./program.js";

test("the static site is written", () => {
  test.setTimeout(1_800_000);
  const module = execFileSync("scripts/module", { encoding: "utf8" }).trim();
  rmSync(SITE, { recursive: true, force: true });
  const data = process.env.KOMADAI_DATA ?? "target/tmp";
  expect(komadai("site", SITE, "--wasm", module, "--data", data)).toMatch(/^Wrote \d+ files/);
});
