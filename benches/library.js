/**
 * The library with many games: `node benches/library.js [SITE] [GAMES]`, where SITE is the address of a running
 * `komadai serve`, or a folder that holds the static site.
 */

import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { Host, keptOffline } from "../e2e/host.js";
import { zip } from "../e2e/zip.js";
import config from "../playwright.config.js";
import { clubGame } from "./club-games.js";

const RUNS = 5;

const [site = "http://127.0.0.1:5757", count = "10000"] = process.argv.slice(2);
const host = URL.canParse(site) ? null : await new Host(site).start();
const games = Number(count).toLocaleString("en");

// They take a while to make, so they are kept for the next run.
const [oneFile, zipped] = ["csa", "zip"].map((extension) => `target/tmp/club-${count}.${extension}`);
if (!existsSync(zipped)) {
  const made = Array.from({ length: Number(count) }, (_, number) => clubGame(number));
  console.log(
    `made ${games} games, of ${Math.round(made.reduce((sum, { plies }) => sum + plies, 0) / count)} plies on average`,
  );
  mkdirSync("target/tmp", { recursive: true });
  writeFileSync(oneFile, made.map(({ csa }) => csa).join("/\n"));
  writeFileSync(zipped, zip(made.map(({ kif }, number) => [`club/${number}.kifu`, kif])));
}

/** Runs `work` in a new browser. It has a folder, as a private one would keep its database in memory. */
async function inNewBrowser(work) {
  const folder = mkdtempSync(join(tmpdir(), "komadai-"));
  const options = {
    ...config.use.launchOptions,
    viewport: config.use.viewport,
    baseURL: host?.address ?? site,
  };
  const context = await chromium.launchPersistentContext(join(folder, "browser"), options);
  context.setDefaultTimeout(600_000);
  const page = await context.newPage();
  await page.goto("games");
  if (host) await keptOffline(page);
  await page.locator('.library[aria-busy="false"]').waitFor();
  await work(page, folder);
  await context.close();
  rmSync(folder, { recursive: true });
}

/** Prints how long `work` takes. It gives what the page then says, which must include `expected`. */
async function timed(what, expected, work) {
  const started = performance.now();
  const said = await work();
  if (!said.includes(expected)) throw new Error(`${what}: ${said}`);
  console.log(`${what}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

const sizeOf = (file) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;

async function importing(page, file) {
  await page.locator('.importing [type="file"]').setInputFiles(file);
  await page.locator('.importing [value=""]:visible').waitFor();
  const said = await page.locator('.importing [role="status"]').textContent();
  await page.keyboard.press("Escape");
  return said;
}

function report(what, times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  console.log(`${what}: ${sorted[RUNS >> 1]} ms (median of ${RUNS}, from ${sorted[0]} to ${sorted.at(-1)})`);
}

/** In the page: the time from the start of navigation to the end of the frame that first shows each. */
function watchOpening() {
  const painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  globalThis.opening = Promise.all([".game", ".game .diagram", '.library[aria-busy="false"]'].map(painted));
}

/** In the page: the time from a change of one field to the end of the frame with the new boards. */
async function filter([name, value]) {
  const field = document.querySelector(`.filters [name="${name}"]`);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const enter = async (text) => {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    do await frame();
    while (!document.querySelector(".game:first-child .diagram"));
    await frame();
  };
  const started = performance.now();
  await enter(value ?? field.options[1].value);
  const time = performance.now() - started;
  await enter("");
  return time;
}

await inNewBrowser(async (page) => {
  await timed(`import a zip of KIF files, ${sizeOf(zipped)}`, `Added ${games}`, () =>
    importing(page, zipped),
  );
});

await inNewBrowser(async (page, folder) => {
  await timed(`import one CSA file, ${sizeOf(oneFile)}`, `Added ${games}`, () => importing(page, oneFile));
  await timed("import it again", `already had ${games}`, () => importing(page, oneFile));

  await page.addInitScript(watchOpening);
  const filters = [["q", "member 17"], ["q", "2020-1"], ["opening"], ["result", "white"], ["sort", "newest"]];
  const [openings, filterings] = [[], filters.map(() => [])];
  for (let run = 0; run < RUNS; run++) {
    await page.goto("games");
    openings.push(await page.evaluate("opening"));
    for (const [index, change] of filters.entries())
      filterings[index].push(await page.evaluate(filter, change));
  }
  for (const [index, what] of ["the first rows", "their boards", "all cards ready"].entries())
    report(
      `open the list, until ${what}`,
      openings.map((times) => times[index]),
    );
  for (const [index, change] of filters.entries()) report(`filter by ${change.join("=")}`, filterings[index]);

  const [backup, status] = [join(folder, "backup.jsonl"), page.locator('.backup [role="status"]')];
  await timed("export the profile", `with ${games}`, async () => {
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export this profile" }).click();
    await (await saving).saveAs(backup);
    return status.textContent();
  });
  await timed(`import it as a new profile, ${sizeOf(backup)}`, `Added ${games}`, async () => {
    await page.getByLabel("Import a backup").setInputFiles(backup);
    await page.getByRole("button", { name: "Make a new profile" }).click();
    await status.getByRole("button").waitFor();
    return status.textContent();
  });
});
host?.stop();
