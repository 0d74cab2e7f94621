/** What only the static site has: the coach in workers, an app that works offline, and updates. */

import { readFileSync } from "node:fs";
import { test } from "./desk.js";
import { keptOffline, SITE } from "./host.js";
import { askServer, expect, PHONE, serverSolved } from "./table.js";

/** A way for a host to `read` that takes two seconds over each file. */
const slowly = (read) => (path) => new Promise((resolve) => setTimeout(resolve, 2000)).then(() => read(path));

const releaseName = () => readFileSync(`${SITE}/service-worker.js`, "utf8").match(/assets-(\w+)/)[1];

/** Has the host give the same files as a release of another name, but for the paths that `isLate` picks. */
function publish(host, name, isLate = () => false) {
  host.original ??= host.read;
  const old = releaseName();
  host.read = async (path) => {
    const bytes = await host.original(path.replace(name, old));
    const namesRelease = /\.(html|webmanifest)$|^service-worker/.test(path) && !isLate(path);
    return namesRelease ? bytes.toString().replaceAll(old, name) : bytes;
  };
}

/** Looks for an update, and gives the state in which the new service worker ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

const shownRelease = async (page) => (await page.content()).match(/assets-(\w+)/)[1];

test("the module gives the server's very answers", async ({ table }) => {
  await serverSolved();
  await table.open("animal");
  const shogi = { variant: "shogi", moves: ["7g7f", "3c3d", "2g2f", "8c8d"] };
  const minishogi = { variant: "minishogi", moves: ["5d5c"] };
  const animal = { variant: "animal", moves: ["2c2b", "1a2b"] };
  for (const [question, body] of [
    ["view", shogi],
    ["reply", { game: shogi, level: 15, seed: 1 }],
    ["reply", { game: shogi, level: 21, seed: 2 }],
    ["reply", { game: minishogi, level: 18, seed: 3 }],
    ["reply", { game: animal, level: 13, seed: 4 }],
    ["analyse", { game: shogi, lines: 2, nodes: 50_000 }],
    ["mate", { variant: "shogi", start: "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1" }],
    ["explore", animal],
    ["export", { game: shogi, format: "kif" }],
  ]) {
    const answer = await askServer(question, body);
    expect(answer, question).not.toHaveProperty("error");
    expect(await table.ask(question, body), question).toEqual(answer);
  }
  const illegal = { variant: "shogi", moves: ["7g7e"] };
  expect((await table.ask("view", illegal)).error).toBe((await askServer("view", illegal)).error);
});

test("a first move needs only the starter, and the game goes on when the rest comes", async ({
  host,
  table,
}) => {
  const { read } = host;
  host.read = (path) => (/coach\.wasm|\.net$|^table/.test(path) ? Promise.reject({}) : read(path));
  await table.open("animal");
  await table.square("2c").click();
  await table.square("2b").click();
  await expect(table.moves).toHaveText(["Cx2b"]);
  await expect(table.headline).toHaveText("Waiting for a connection…");
  host.read = read;
  await expect(table.moves).toHaveCount(2);
});

test("what the starter is too small for is answered as the server answers it", async ({ table }) => {
  await table.open("animal");
  const threatened = { variant: "shogi", start: "4k4/9/4P4/9/9/9/9/9/4K4 w G 1" };
  for (const [question, body] of [
    ["position", { game: threatened, dangers: true }],
    ["position", { game: { variant: "chu" } }],
    ["explain", { game: { variant: "shogi" }, move: "７６歩" }],
  ]) {
    expect(await table.ask(question, body)).toEqual(await askServer(question, body));
  }
});

test("a download of the module that stalls is begun again", async ({ host, table }) => {
  const { read } = host;
  host.read = (path) => (path.endsWith("coach.wasm") ? new Promise(() => {}) : read(path));
  await table.open("shogi");
  await table.square("7g").click();
  await table.square("7f").click();
  await expect(table.headline).toHaveText("Waiting for a connection…");
  host.read = read;
  await expect(table.moves).toHaveCount(2);
});

test("after a visit for Animal Shogi, a first game of shogi has its network offline", async ({
  page,
  host,
  table,
}) => {
  await table.open("animal");
  await keptOffline(page);
  host.isAway = true;
  await table.resume("shogi", { computer: "white", level: 20 });
  await table.play("7g7f");
  await expect(table.moves).toHaveCount(2);
  const request = { game: { variant: "shogi" }, lines: 1, nodes: 20_000 };
  expect(await table.ask("analyse", request)).toEqual(await askServer("analyse", request));
});

test("a game off the ladder is kept once it has been opened, through an update too", async ({
  page,
  host,
}) => {
  const isKept = (path) =>
    page.evaluate(async (url) => Boolean(await caches.match(url)), host.address + path);
  await page.goto("tori/");
  await keptOffline(page);
  expect([await isKept("ja/analysis/tori/"), await isKept("kyoto/")]).toEqual([true, false]);
  await page.goto("kyoto/#rules");
  await expect.poll(() => isKept("analysis/kyoto/")).toBe(true);
  publish(host, "second");
  await expect.poll(() => update(page)).toBe("activated");
  expect(host.sent.filter(({ path }) => path.includes("taikyoku"))).toEqual([]);
  host.isAway = true;
  await page.goto("tori/");
  expect(await shownRelease(page)).toBe("second");
  await expect(page.locator("[data-square] .piece")).toHaveCount(32);
  await page.goto("variants/");
  await expect(page.locator("#not-kept")).toBeHidden();
  await page.goto("ja/chu/");
  await expect(page.getByText("まだこの端末に保存されていません")).toBeInViewport();
});

test("offline, the blocks that were fetched still serve, and nothing else is called exact", async ({
  page,
  host,
  table,
  desk,
}) => {
  await table.resume("animal", { computer: "white", level: 13 });
  await table.button("Explore").click();
  await expect(page.locator(".verdict")).toContainText("Blue wins in 78");
  await keptOffline(page);
  host.isAway = true;
  await page.reload();
  await expect(page.locator(".verdict")).toContainText("Blue wins in 78");

  await table.resume("animal", { moves: "2c2b 1a2b 1d1c 3a3b", computer: "white", level: 13 });
  await table.play("2d1d");
  await expect(table.moves).toHaveCount(6);
  await expect(page.getByText("the computer searches, and is not perfect")).toBeVisible();
  const game = await table.record();
  expect((await table.ask("hint", game)).value).toBeNull();
  await table.button("Explore").click();
  await expect(page.locator(".verdict")).toContainText("needs a connection");

  await desk.open(`position sfen gle/1c1/1C1/ELG b - 1 moves ${game.moves.join(" ")}`, "analysis/animal");
  await table.button("Latest move").click();
  await table.button("Engine").click();
  await expect(page.locator(".effort")).toContainText("Komadai");

  host.isAway = false;
  expect((await table.ask("hint", game)).value).not.toBeNull();
});

test("a damaged block is neither believed nor kept, and the explorer asks again", async ({
  page,
  host,
  table,
}) => {
  const { read } = host;
  host.read = async (path) => (path.startsWith("table/") ? (await read(path)).fill(7, 20, 30) : read(path));
  await table.open("animal");
  expect(await table.ask("explore", { variant: "animal" })).toHaveProperty("error");
  expect(await page.evaluate(() => caches.keys())).not.toContainEqual(expect.stringContaining("table"));
  await table.button("Explore").click();
  await expect(page.locator(".verdict")).toContainText("needs a connection");
  host.read = read;
  await expect(page.locator(".verdict")).toContainText("Blue wins in 78");
  expect((await table.ask("explore", { variant: "animal" })).moves).toHaveLength(4);
});

test("a line that is slow to come says so, and is given up with its position", async ({
  page,
  host,
  table,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await table.open("animal");
  await table.button("Explore").click();
  await expect(page.locator(".verdict")).toContainText("Blue wins in 78");
  const { read } = host;
  host.read = slowly(read);
  await table.button("Main line").click();
  await expect(table.notice).toHaveText("Following best play to the end…");
  await expect(table.notice).toBeInViewport();
  await page.keyboard.press("Escape");
  // Left to go on, it would take over two minutes.
  await expect(table.notice).toHaveText("", { timeout: 30_000 });

  host.read = read;
  await table.button("Explore").click();
  await table.button("Main line").click();
  await expect(table.moves).toHaveCount(78);
});

test("a file that comes cut short is not kept, and is fetched again unasked", async ({
  page,
  host,
  table,
}) => {
  const { read } = host;
  const cut = new Set();
  let isMended = false;
  host.read = async (path) => {
    const isCut = /coach\.wasm$|^shogi\//.test(path) && !isMended;
    if (isCut) cut.add(path);
    return isCut ? (await read(path)).subarray(0, 5000) : read(path);
  };
  await page.goto("./");
  await expect.poll(() => cut.size).toBe(2);
  isMended = true;
  await keptOffline(page);
  host.isAway = true;
  await table.resume("shogi", { computer: "white" });
  await table.play("7g7f");
  await expect(table.moves).toHaveCount(2);
});

test("once a request has hung, the computer does not wait for another", async ({ page, host, table }) => {
  await page.goto("./");
  await keptOffline(page);
  const { read } = host;
  host.read = () => new Promise(() => {});
  const game = { variant: "animal", moves: ["2c2b", "1a2b", "1d1c", "3a3b"] };
  expect((await table.ask("hint", game)).value).toBeNull();
  // Were it still patient, it would get its parcels after two seconds.
  host.read = slowly(read);
  expect((await table.ask("hint", game)).value).toBeNull();
  host.read = read;
  await expect.poll(async () => (await table.ask("hint", game)).value).not.toBeNull();
});

test("undo while the computer thinks discards its move", async ({ table }) => {
  await table.resume("shogi", { computer: "white", level: 23 });
  await table.square("7g").click();
  await table.square("7f").click();
  await expect(table.headline).toHaveText("The computer is thinking…");
  await table.button("Undo").click();
  await expect(table.headline).toHaveText("Your move");
  await table.play("2g2f");
  await expect(table.moves).toHaveText(["P-2f", /./]);
});

test("the page says that playing by link needs a server", async ({ page, table }) => {
  await table.open("shogi");
  await table.button("Invite").click();
  await expect(page.getByRole("dialog")).toContainText("needs a Komadai server");
  await table.button("Two players").click();
  await expect(page.getByRole("radio", { name: "Friend on this screen" })).toBeChecked();
  await expect(page.locator("footer")).toContainText("playing by link needs a Komadai server");
});

test("it can be installed, from either language", async ({ page, context, host }) => {
  const browser = await context.newCDPSession(page);
  for (const folder of ["", "ja/"]) {
    await page.goto(`./${folder}learn/`);
    await keptOffline(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.address + folder, host.address]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  }
});

test("where it cannot be kept offline it still plays, and says so", async ({ page, host, table }) => {
  await page.goto(`${host.address.replace("127.0.0.1", "komadai.test")}animal/`);
  await table.settled();
  await table.button("Explore").click();
  await expect(page.locator(".verdict")).toContainText("Blue wins in 78");
  await expect(page.locator("footer")).toContainText("needs an https address");
});

test("an update comes whole, spares an open page, and keeps the game", async ({ page, host, table }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d", computer: "white", level: 19 });
  await keptOffline(page);
  const first = releaseName();

  publish(host, "second", (path) => path === "learn/index.html");
  expect(await update(page)).toBe("redundant");
  await page.reload();
  expect(await shownRelease(page)).toBe(first);

  publish(host, "second");
  await expect.poll(() => update(page)).toBe("activated");
  host.isAway = true;
  await table.play("2g2f");
  await page.reload();
  expect(await shownRelease(page)).toBe("second");
  await expect(table.moves).toHaveCount(4);

  host.isAway = false;
  publish(host, "third");
  expect(await update(page)).toBe("activated");
  const kept = await page.evaluate(() => caches.keys());
  expect(kept.map((name) => name.split(" ").at(-1))).toEqual(["second", "third"]);
});
