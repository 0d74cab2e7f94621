import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const ADDRESS = `127.0.0.1:${process.env.KOMADAI_TEST_PORT ?? 5787}`;

/** Otherwise the static site gets its own tests, and of the server's only one journey through each kind of page. */
const isWholeMatrix = Boolean(process.env.KOMADAI_ALL);

// The shell opens a page in a fraction of the time, as it has no window to make.
const chromiumOnPath = ["chromium-headless-shell", "chromium"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // These only end a hang. Speed is for the benchmarks to judge, so they are far above what a busy machine needs.
  timeout: 300_000,
  expect: { timeout: 100_000 },
  reporter: "list",
  projects: [
    { name: "server", testIgnore: "static.spec.js" },
    { name: "site", testMatch: "site.setup.js" },
    {
      name: "static",
      dependencies: ["site"],
      use: { edition: "static" },
      testIgnore: /(friends|sittings|rooms|tsshogi)\.spec/,
      grep: isWholeMatrix ? undefined : /static\.spec|@journey/,
      grepInvert: /@server/,
    },
    {
      name: "offline",
      dependencies: ["site"],
      use: { edition: "offline" },
      // Nor does it repeat what cannot depend on the connection, or needs the table of Animal Shogi or a game that is not kept.
      testIgnore:
        /(friends|sittings|rooms|tsshogi|static|accessibility|layout|animal|family|family-pages)\.spec/,
      grep: isWholeMatrix ? undefined : /@journey/,
      grepInvert: /@server|@table|@family/,
    },
  ],
  use: {
    baseURL: `http://${ADDRESS}`,
    viewport: { width: 1280, height: 800 },
    // With animation off the computer answers at once.
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? chromiumOnPath,
      // Under this name a page is no secure context, as on a home network.
      args: ["--host-resolver-rules=MAP komadai.test 127.0.0.1", "--no-proxy-server"],
    },
  },
  webServer: {
    command: `${process.env.KOMADAI ?? "cargo run --release --"} serve --listen ${ADDRESS}`,
    // The table is solved on the first run, and kept out of the user's own data.
    env: { KOMADAI_DATA: process.env.KOMADAI_DATA ?? "target/tmp" },
    url: `http://${ADDRESS}`,
    timeout: 600_000,
  },
});
