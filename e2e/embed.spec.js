/** The viewer on other sites' pages, as an element and in a frame. */

import AxeBuilder from "@axe-core/playwright";
import { MARKUP, MATE_IN_3, STUDY, test, Viewer } from "./blog.js";
import { expect, PHONE } from "./table.js";

const inMarkup = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const address = (parameters, path = "embed") => `${path}#${new URLSearchParams(parameters)}`;
const MINISHOGI = "position sfen rbsgk/4p/5/P4/KGSBR b - 1 moves 5d5c";
/** `先手：青葉`, and `▲７六歩 △３四歩`. */
const SHIFT_JIS = Buffer.from("90e68ee8814690c297740d0a81a38256985a95e02081a282528e6c95e00d0a", "hex");

test.skip(({ edition }) => edition === "offline", "the app does not keep the viewer");

test("several viewers work on a page with hostile styles", { tag: "@journey" }, async ({ page, blog }) => {
  blog.files["old.ki2"] = SHIFT_JIS;
  await blog.open(`${blog.script}${blog.script}
    <komadai-viewer id="study">\n${inMarkup(STUDY).replace(/^/gm, "\t  ")}</komadai-viewer>
    <komadai-viewer id="file" src="old.ki2" lang="ja" ply="end" flipped theme="dark"></komadai-viewer>
    <komadai-viewer id="mini" pieces="kanji">${MINISHOGI}</komadai-viewer>
    <komadai-viewer id="mate" problem>${MATE_IN_3}</komadai-viewer>`);

  const study = await blog.viewer("#study");
  await expect(study.moves).toHaveText(["P-7f", "P-3d", "P-8d", "P-2f", /resign/]);
  await expect(study.page.locator(".about")).toContainText(/resign.*Club night/);
  await expect(study.page.locator('[data-seat="top"]')).toContainText(MARKUP);
  await expect(study.headline).toHaveCSS("font-size", "16px");
  await expect(study.square("7g").locator(".piece")).toBeVisible();
  await study.expectToFit();
  const { height } = await page.locator("#study").boundingBox();
  await study.square("5e").click();
  await page.keyboard.press("ArrowRight");
  await expect(study.detail).toHaveText(`${MARKUP} & 角道を開ける`);
  await expect(study.page.locator("main img")).toHaveCount(0);
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(study.detail).toHaveText("Static rook");
  await expect(study.headline).toHaveText("Move 2, in a variation");
  await page.keyboard.press("Home");
  await expect(study.headline).toHaveText("Starting position");
  await page.keyboard.press("End");
  await expect(study.headline).toHaveText("Move 3 of 3");
  expect((await page.locator("#study").boundingBox()).height).toBe(height);

  const file = await blog.viewer("#file");
  await expect(file.headline).toHaveText("2手目（全2手）");
  await expect(file.page.locator('[data-seat="top"]')).toContainText("青葉");
  await expect(file.page.locator("html")).toHaveCSS("color-scheme", "dark");

  const mini = await blog.viewer("#mini");
  await expect(mini.page.locator("[data-square]")).toHaveCount(25);
  await expect(mini.page.locator("html")).toHaveAttribute("data-pieces", "kanji");
  await mini.expectToFit();

  const mate = await blog.viewer("#mate");
  await expect(mate.headline).toHaveText("Mate in 3");
  await mate.play("1f5b+ S*4b");
  await expect(mate.headline).toHaveText("Solved!");
  await expect(mate.page.locator(".about")).not.toContainText("to move");
  await expect(study.headline).toHaveText("Move 3 of 3");
});

test("elements can be added, changed and moved, and leave the history alone", async ({ page, blog }) => {
  await blog.open(`${blog.script}<p></p>`);
  const steps = await page.evaluate(() => history.length);
  await page.evaluate((textContent) => {
    document.body.append(
      Object.assign(document.createElement("komadai-viewer"), { id: "late", textContent }),
    );
  }, STUDY);
  const [viewer, element] = [await blog.viewer("#late"), page.locator("#late")];
  const set = (name, value) => element.evaluate((it, pair) => it.setAttribute(...pair), [name, value]);
  await viewer.button("Next move").click();
  await set("flipped", "");
  await expect(viewer.page.locator("[data-square]").first()).toHaveAttribute("data-square", "1i");
  await expect(viewer.shown).toHaveText("P-7f");
  await set("ply", "3");
  await expect(viewer.shown).toHaveText("P-2f");

  // Only its own frame is listened to.
  await page.evaluate(() => postMessage({ komadai: "height", pixels: 7 }, "*"));
  await element.evaluate((it, text) => it.replaceChildren(text), MINISHOGI);
  await expect(viewer.moves).toHaveText(["P-5c"]);
  await set("lang", "ja");
  await expect(viewer.headline).toHaveText("1手目（全1手）");
  await element.evaluate((it) => document.querySelector("p").append(it));
  await expect(viewer.headline).toHaveText("1手目（全1手）");
  await set("style", "height: 333px");
  await expect(element.locator("iframe")).toHaveCSS("height", "333px");
  await set("src", "missing.kif");
  await expect(viewer.word).toContainText("missing.kifを取得できません");
  expect(await page.evaluate(() => history.length)).toBe(steps);
});

test("a viewer far down the page waits until it is near", async ({ page, blog }) => {
  await blog.open(`${blog.script}<komadai-viewer id="near">${MINISHOGI}</komadai-viewer>
    <div style="height: 20000px"></div><komadai-viewer id="far">${MINISHOGI}</komadai-viewer>`);
  await blog.viewer("#near");
  expect(page.frames().filter((frame) => frame.url().includes("embed"))).toHaveLength(1);
  await expect((await blog.viewer("#far")).moves).toHaveText(["P-5c"]);
});

test("no other page works in a frame", { tag: "@journey" }, async ({ page, blog, edition }) => {
  // The browser's refusal, or a static page's own, is reported as an error.
  for (const event of ["pageerror", "console"]) page.removeAllListeners(event);
  await blog.open(
    ["games", "shogi", "ja/analysis"].map((path) => `<iframe src="${blog.site}${path}"></iframe>`).join(""),
  );
  const frames = page.mainFrame().childFrames();
  expect(frames).toHaveLength(3);
  for (const frame of frames) {
    if (edition === "server") expect(frame.url()).not.toContain(blog.site);
    else
      await expect(frame.locator("body")).toHaveText(
        /^(This page does not work in a frame|このページはフレーム)[^\n]*$/,
      );
  }
});

test("it stores nothing, reads nothing, and needs no storage", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        globalThis.touched.push(name);
        throw new DOMException("blocked", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  });
  await page.goto(address({ sfen: MATE_IN_3, problem: "" }));
  const viewer = new Viewer(page);
  await viewer.settled();
  await viewer.play("1f5b+");
  await viewer.button("Show the answer").click();
  await viewer.settled();
  expect(await page.evaluate(() => globalThis.touched)).toEqual([]);
});

test("the address gives the record, and a bad or missing one is explained", async ({ page, table: _ }) => {
  const viewer = new Viewer(page);
  await page.goto("embed");
  await expect(page.getByText("Give it a record in any format")).toBeVisible();
  await page.getByRole("link", { name: /^#record/ }).click();
  await expect(viewer.moves).toHaveText(["P-7f", "P-3d"]);
  for (const [parameters, word] of [
    [{ record: STUDY.replace("３四歩", "３五歩") }, /^Not opened: line 8/],
    [{ packed: "1.eJwLSS0uAQz" }, /cut short/],
    [{ packed: "2.abc" }, /later release/],
  ]) {
    await page.goto(address(parameters));
    await expect(viewer.word).toHaveText(word);
    await expect(page.locator(".squares")).toBeHidden();
  }
  const record = `position startpos moves 7g7f\n${MINISHOGI}`;
  await page.goto(`embed?${new URLSearchParams({ record, game: 2, ply: 0 })}#ply=1`);
  await expect(viewer.shown).toHaveText("P-5c");
  await expect(page).toHaveURL(/embed\/minishogi/);
});

test("the game opens in the analysis board at the same move", async ({ context, blog }) => {
  await blog.open(
    `<iframe id="game" src="${blog.site}${address({ record: STUDY, ply: 1 })}" width="700" height="500"></iframe>`,
  );
  const viewer = await blog.viewer("#game");
  const [board] = await Promise.all([context.waitForEvent("page"), viewer.onward.click()]);
  await expect(board.locator(".comment textarea")).toHaveValue(`${MARKUP} & 角道を開ける`);
  await expect(board.locator(".tree .variation .western")).toHaveText(["P-8d"]);
});

for (const [variant, record] of Object.entries({
  shogi: "position sfen 4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1 moves G*2c",
  animal: "position sfen 1l1/3/3/1L1 b GECgec 1 moves C*1c",
  tori: "position startpos",
  chu: "position startpos",
})) {
  test(`the ${variant} board fits its frame`, async ({ page, blog }) => {
    await blog.open(`${blog.script}<komadai-viewer id="it" variant="${variant}">${record}</komadai-viewer>`);
    const viewer = await blog.viewer("#it");
    for (const size of [
      "280 auto",
      "280 420",
      "400 400",
      "500 auto",
      "560 315",
      "576 auto",
      "720 560",
      "860 auto",
    ]) {
      const [width, height] = size.split(" ").map((it) => (it === "auto" ? it : `${it}px`));
      await page.locator("#it").evaluate((it, style) => Object.assign(it.style, style), { width, height });
      await expect.poll(() => viewer.page.locator(":root").evaluate(() => `${innerWidth}px`)).toBe(width);
      await viewer.expectToFit(size);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a problem is hidden, judged, hinted, tried again and shown", async ({ blog }) => {
    await blog.open(`${blog.script}<komadai-viewer id="mate" problem>${MATE_IN_3}</komadai-viewer>`);
    const viewer = await blog.viewer("#mate");
    await viewer.expectToFit();
    await expect(viewer.moves).toHaveCount(0);
    await expect(viewer.onward).toBeHidden();
    await viewer.play("S*5b", "tap");
    await expect(viewer.headline).toHaveText("Not that move");
    await viewer.button("Try again").tap();
    await viewer.settled();
    await viewer.button("Hint").tap();
    await expect(viewer.square("1f")).toHaveClass(/hinted/);
    await viewer.button("Show the answer").tap();
    await expect(viewer.moves).toHaveText(["B-5b+", /x5b/, "S*4b"]);
    await viewer.expectToFit();
    await viewer.button("Try again").tap();
    await expect(viewer.headline).toHaveText("Mate in 3");
    await expect(viewer.moves.first()).toBeHidden();
  });
});

for (const [folder, colorScheme] of [
  ["", "light"],
  ["ja/", "dark"],
]) {
  test(`axe finds nothing on ${folder}embed`, async ({ page, table: _ }) => {
    await page.emulateMedia({ colorScheme });
    for (const parameters of [
      {},
      { record: "?" },
      { record: STUDY, ply: 1 },
      { sfen: MATE_IN_3, problem: "" },
    ]) {
      await page.goto("about:blank");
      await page.goto(address(parameters, `${folder}embed`));
      await new Viewer(page).settled();
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
  });
}

test("a record keeps the line breaks that an editor has made markup of", async ({ blog }) => {
  await blog.open(
    `${blog.script}<komadai-viewer id="game"><p>先手：青葉<br>後手：空</p>▲７六歩 △３四歩</komadai-viewer>`,
  );
  await expect((await blog.viewer("#game")).moves).toHaveText(["P-7f", "P-3d"]);
});

test("a count leaves its piece in sight, in the smallest hand", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 520 });
  await page.goto(address({ record: "position sfen 4k4/9/9/9/9/9/9/9/4K4 b RB2G2S2N2L9Prb2g2s2n2l9p 1" }));
  await expect(page.locator(".count")).toHaveCount(10);
  const shares = await page.locator(".count").evaluateAll((counts) =>
    counts.map((count) => {
      const [badge, held] = [count, count.parentElement].map((it) => it.getBoundingClientRect());
      return ((held.right - badge.left) * (held.bottom - badge.top)) / (held.width * held.height);
    }),
  );
  expect(Math.max(...shares)).toBeLessThan(0.15);
});
