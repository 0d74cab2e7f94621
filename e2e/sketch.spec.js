/** Arrows and circles that a person draws, and the arrow of a hint. */

import { expect, PHONE, test } from "./table.js";

const shapes = (page) => page.locator(".sketch > :not(.unfinished)");

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function rightDrag({ page }, from, to = from) {
  await from.hover();
  await page.mouse.down({ button: "right" });
  await to.hover();
  await page.mouse.up({ button: "right" });
}

/** The middle of a shape is halfway between its ends, but for the gaps that an arrow leaves. */
async function expectBetween(shape, from, to = from) {
  const [middle, a, b] = await Promise.all([shape, from, to].map(centreOf));
  const miss = Math.hypot(middle.x - (a.x + b.x) / 2, middle.y - (a.y + b.y) / 2);
  expect(miss).toBeLessThan(0.25 * (await to.boundingBox()).width);
}

test("the right button draws, recolours and removes, and a click or a move clears", async ({
  page,
  table,
}) => {
  await table.resume("shogi");
  const [from, to] = [table.square("2h"), table.square("2c")];
  await rightDrag(table, from, to);
  await expect(shapes(page)).toHaveAttribute("data-ink", "green");
  await expectBetween(shapes(page), from, to);
  await page.keyboard.down("Shift");
  await rightDrag(table, from, to);
  await expect(shapes(page)).toHaveAttribute("data-ink", "red");
  await rightDrag(table, from, to);
  await page.keyboard.up("Shift");
  await expect(shapes(page)).toHaveCount(0);

  await rightDrag(table, from, table.headline);
  await rightDrag(table, to);
  await expect(shapes(page)).toHaveCount(1);
  await table.square("5e").click();
  await expect(shapes(page)).toHaveCount(0);
  await rightDrag(table, to);
  await expect(shapes(page)).toHaveCount(1);
  await table.play("7g7f", "drag");
  await expect(shapes(page)).toHaveCount(0);
  await expect(table.moves).toHaveCount(1);
});

test("shapes keep to their squares and hands when the board is flipped", async ({ page, table }) => {
  await table.resume("shogi", { start: "4k4/9/9/9/9/9/9/9/4K4 b G 1" });
  await rightDrag(table, table.square("2c"));
  await expect(shapes(page)).toHaveCount(1);
  await rightDrag(table, table.spot("G*"), table.square("5b"));
  await table.button("Flip").click();
  await expectBetween(shapes(page).first(), table.square("2c"));
  await expectBetween(shapes(page).last(), table.spot("G*"), table.square("5b"));
});

test("shapes keep to their squares when a large board is zoomed", async ({ page, table }) => {
  await table.resume("dai");
  await rightDrag(table, table.square("8k"), table.square("8h"));
  await expect(shapes(page)).toHaveCount(1);
  await table.button("Zoom in").click();
  await expectBetween(shapes(page), table.square("8k"), table.square("8h"));
  await rightDrag(table, table.square("7j"));
  await expectBetween(shapes(page).last(), table.square("7j"));
});

test("with the pen, the keyboard chooses one end and then the other", async ({ page, table }) => {
  await table.resume("shogi");
  await table.button("Draw arrows and circles").press("Enter");
  await expect(table.button("Done")).toBeVisible();
  for (const square of ["7g", "7f"]) await table.square(square).press("Enter");
  await expectBetween(shapes(page), table.square("7g"), table.square("7f"));
  await page.keyboard.press("Escape");
  await expect(table.button("Done")).toBeHidden();
  await expect(table.moves).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pen is loaded when it is wanted, draws instead of moving, and is put down", async ({
    page,
    table,
  }) => {
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    await table.resume("animal");
    expect(loaded.filter((url) => url.includes("sketch"))).toEqual([]);
    await table.button("Draw arrows and circles").tap();
    await page.getByRole("radio", { name: "Blue" }).tap();
    const device = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [await centreOf(table.square("1d"))]);
    await send("touchMove", [await centreOf(table.square("1c"))]);
    await send("touchEnd", []);
    await expect(shapes(page)).toHaveAttribute("data-ink", "blue");
    await table.square("2b").tap();
    await expect(shapes(page)).toHaveCount(2);
    expect(await page.evaluate("scrollY")).toBe(0);
    await table.button("Done").tap();
    await expect(shapes(page)).toHaveCount(2);
    await table.play("1d1c", "tap");
    await expect(table.moves).toHaveCount(1);
    await expect(shapes(page)).toHaveCount(0);
  });

  test("a hint's arrow stops short of its star", async ({ page, table }) => {
    await table.open("learn/animal");
    await table.button("Hint").tap();
    const arrow = page.locator(".arrow path");
    await arrow.waitFor();
    const star = page.locator('[data-token="star"]').first();
    const [{ y }, square] = [await arrow.boundingBox(), await star.boundingBox()];
    expect((y - square.y) / square.height).toBeGreaterThan(0.78);
    expect((y - square.y) / square.height).toBeLessThan(1);
  });
});
