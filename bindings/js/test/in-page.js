/** The README's page, in Chromium and with no bundler. It needs the repository's own `npm ci`. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import config from "../../../playwright.config.js";

const PACKAGE = "/node_modules/komadai/";
const [, example] = readFileSync(new URL("../README.md", import.meta.url), "utf8").match(
  /```html\n(.*?)```/s,
);
const browser = await chromium.launch(config.use.launchOptions);
try {
  const [page, fetched] = [await browser.newPage(), []];
  await page.route("**/*", (route) => {
    const file = new URL(route.request().url()).pathname.split(PACKAGE)[1];
    fetched.push(file);
    if (!file) return route.fulfill({ contentType: "text/html", body: example });
    return route.fulfill({ path: fileURLToPath(new URL(`../${file}`, import.meta.url)) });
  });
  await page.goto("http://localhost/");
  assert.match(await page.locator("svg title").textContent(), /^lnsgkgsnl/);
  assert.doesNotMatch(fetched.join(), /engine/);

  const move = await page.evaluate(async (folder) => {
    const { solveMate } = await import(`${folder}src/engine.js`);
    return solveMate({ variant: "shogi", start: "4k4/9/4P4/9/9/9/9/9/9 b G 1", moves: [] }).moves[0];
  }, PACKAGE);
  assert.equal(move, "G*5b");
} finally {
  await browser.close();
}
