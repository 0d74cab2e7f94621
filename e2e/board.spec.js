/** Making moves: marks, refusals, promotion, touch and keyboard. */

import { expect, PHONE, test } from "./table.js";

const PROMOTIONS = "8k/P8/9/4S4/9/9/2P6/9/4K4 b 2Pg 1";

test("targets, the last move and the hands are marked", async ({ page, table }) => {
  await table.resume("shogi", { start: PROMOTIONS });
  await expect(page.locator('[data-hand="black-P"]')).toHaveText("2");
  await table.square("5d").click();
  await expect(page.locator(".target")).toHaveCount(5);
  await table.square("7g").click();
  await expect(page.locator(".target")).toHaveAttribute("data-square", "7f");
  await table.square("7f").click();
  await expect(page.locator(".last-from")).toHaveAttribute("data-square", "7g");
  await expect(page.locator(".last-to")).toHaveAttribute("data-square", "7f");
  await expect(page.locator(".target")).toHaveCount(0);
});

test("an illegal attempt says why, and changes nothing", async ({ table }) => {
  await table.resume("shogi", { start: PROMOTIONS });
  await table.play("P*7d");
  await expect(table.notice).toHaveText("You already have a pawn on this file.");
  await table.play("5d5e", "drag");
  await expect(table.notice).toHaveText("The silver does not move that way.");
  await table.square("1a").click();
  await expect(table.notice).toHaveText("It is Black's move.");
  await expect(table.moves).toHaveCount(0);
});

test("promotion is asked only where there is a choice, and can be declined or cancelled", async ({
  page,
  table,
}) => {
  await table.resume("shogi", { start: PROMOTIONS });
  await table.square("5d").click();
  await table.square("5c").click();
  await expect(table.button("Promote to promoted silver")).toBeFocused();
  await page.locator(".promotion:not(.opening)").waitFor();
  await page.mouse.click(5, 790);
  await expect(page.locator(".promotion")).toBeHidden();
  await table.play("5d5c 1a1b");
  await table.square("9b").click();
  await table.square("9a").click();
  await expect(table.moves).toHaveText(["S-5c=", "K-1b", "P-9a+"]);
});

test("a move, a promotion and a drop by keyboard alone are announced", async ({ page, table }) => {
  await table.resume("minishogi", { start: "4k/2S2/5/5/K4 b Gg 1" });
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await table.settled();
  };
  while (!(await table.square("3e").evaluate((cell) => cell === document.activeElement))) await press("Tab");
  await press("ArrowUp ArrowUp ArrowUp Enter");
  await expect(page.getByRole("log")).toContainText("Can go to 2a, 2c, 3a, 4a, 4c.");
  await press("ArrowUp Space Enter");
  await expect(page.getByRole("log")).toContainText(
    "Black silver from 3b to 3a, and becomes a promoted silver.",
  );
  await press("Shift+Tab Enter Home ArrowDown ArrowDown ArrowDown Enter");
  await expect(page.getByRole("log")).toContainText("White drops gold on 5d. Check.");
  await press("ArrowDown Enter Escape");
  await expect(page.locator(".target")).toHaveCount(0);
});

test("a move slides into place unless animation is switched off", async ({ page, table }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.slides = 0;
    Element.prototype.animate = function (...given) {
      window.slides++;
      return animate.apply(this, given);
    };
  });
  await table.resume("shogi");
  await table.play("7g7f");
  expect(await page.evaluate("slides")).toBe(0);
  await table.button("Animation").click();
  await table.play("3c3d");
  expect(await page.evaluate("slides")).toBe(1);
});

test("a move makes a short snap, never twice the same, unless sound is switched off", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      const peak = Math.max(...this.buffer.getChannelData(0).map(Math.abs));
      window.sounds.push({ peak, seconds: this.buffer.duration });
    };
  });
  await table.resume("shogi");
  await table.button("Sound").click();
  await table.play("7g7f");
  expect(await page.evaluate("sounds")).toEqual([]);
  await table.button("Sound").click();
  await table.play("3c3d 2g2f 2b8h+");
  const sounds = await page.evaluate("sounds");
  expect(new Set(sounds.map(({ peak }) => peak)).size).toBe(3);
  for (const { peak, seconds } of sounds) {
    expect(peak).toBeGreaterThan(0.15);
    expect(peak).toBeLessThan(1);
    expect(seconds).toBeLessThan(0.3);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice leaves the coordinates in view", async ({ page, table }) => {
    await table.resume("shogi");
    await table.square("1a").tap();
    await expect(table.notice).toHaveText("It is Black's move.");
    const notice = await table.notice.boundingBox();
    expect(notice.y + notice.height).toBeLessThanOrEqual(
      (await page.locator(".file-labels").boundingBox()).y + 0.5,
    );
  });

  test("a long name has the room that the hand does not need", async ({ page, table }) => {
    const note = page.locator('[data-seat="bottom"] .nameplate span');
    const isCut = () =>
      note.evaluate((it) => {
        it.textContent = "Wilhelmina Featherstonehaugh";
        return it.scrollWidth > it.clientWidth;
      });
    await table.resume("shogi");
    expect(await isCut()).toBe(false);
    await table.resume("shogi", { start: "4k4/9/9/9/9/9/9/9/4K4 b RBGSNLP 1" });
    expect(await isCut()).toBe(true);
    expect((await table.spot("P*").boundingBox()).width).toBeGreaterThan(28);
  });

  test("a finger drags from the hand and to a promotion, without scrolling", async ({ page, table }) => {
    await table.resume("shogi", { start: PROMOTIONS });
    const device = await page.context().newCDPSession(page);
    const drag = async (from, to) => {
      for (const [type, spot] of [
        ["touchStart", from],
        ["touchMove", to],
      ]) {
        const { x, y, width, height } = await table.spot(spot).boundingBox();
        await device.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
        });
      }
      // A finger that lifts while still moving starts a fling, and the next tap would only stop that.
      await page.waitForTimeout(200);
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await drag("P*", "3c");
    await expect(table.moves).toHaveCount(1);
    await table.play("1a1b", "tap");
    await drag("5d", "5c");
    await table.button("Keep as silver").tap();
    await expect(table.moves).toHaveText(["P*3c", "K-1b", "S-5c="]);
    expect(await page.evaluate("scrollY")).toBe(0);
  });
});

test.describe("promotion by touch", () => {
  test.use(PHONE);
  const start = "4k4/9/9/7R1/9/9/4P4/9/4K4 b - 1";
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  test("a double tap on the square does not make the choice", async ({ table, page }) => {
    await table.resume("shogi", { start });
    await table.square("2d").tap();
    const { x, y } = await centreOf(table.square("2c"));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const _ of [1, 2]) await page.touchscreen.tap(x, y);
    await page.clock.resume();
    await table.button("Promote to dragon").tap();
    await expect(table.moves).toHaveText(["R-2c+"]);
  });

  test("the tap after a flick is not lost", async ({ table, page }) => {
    await table.resume("shogi", { moves: "7g7f 3c3d" });
    const [from, to] = [await centreOf(table.square("8h")), await centreOf(table.square("2b"))];
    const touches = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => touches.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [from]);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await send("touchMove", [{ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }]);
    }
    await send("touchEnd", []);
    await table.button("Promote to horse").tap();
    await expect(table.moves.last()).toHaveText("Bx2b+");
  });
});

test("the arrow keys step back after a move made with the mouse", async ({ table, page }) => {
  await table.resume("shogi");
  await table.play("2g2f");
  await page.keyboard.press("ArrowLeft");
  await expect(table.headline).toHaveText("Starting position");
  await table.button("Back to the game").press("Enter");
  await expect(page.locator("[data-square]:focus")).toHaveCount(1);
});
