/** Lessons by touch and by keyboard, the path, and the progress that they leave. */

import { expect, PHONE, test } from "./table.js";

/** One lesson of each course for beginners: for each step, its moves, squares or `#choices`. */
const LESSONS = {
  "animal/dropping": ["E*2c", "C*1b", "G*3c"],
  "minishogi/promoting": ["4d4a+", "3c3d 3d1b", "3b2a", "#1"],
  "shogi/board": ["7f", "2h 8h", "7g7f", "8h2b+", "B*4e"],
  "chess/drops": ["N*5d", "P*7b", "S*1b", "#1"],
};

const onward = (page) => page.locator('[data-action="onward"]');
const feedback = (page) => page.locator(".feedback");

async function open(table, name, folder = "./") {
  await table.page.goto(`${folder}learn/${name.replace("/", "?lesson=")}`);
  await table.settled();
}

/** `press` activates one control, in whatever way is being tested. */
async function complete(table, name, press) {
  const { page } = table;
  for (const step of LESSONS[name]) {
    for (const answer of step.split(" ")) {
      if (answer.startsWith("#")) await press(page.locator(".options button").nth(Number(answer[1])));
      else for (const spot of answer.match(/\d[a-i]|.\*/g)) await press(table.spot(spot));
      const choice = page.locator(`.promotion[open] [value="${answer}"]`);
      if (await choice.isVisible()) await press(choice);
      await table.settled();
    }
    await expect(feedback(page)).toHaveText(/^(Right|Well done)/);
    await press(onward(page));
    await table.settled();
  }
  await expect(page.locator(`[data-lesson="${name}"]`)).toHaveClass(/done/);
}

/** Reaches `target` with Tab and the arrows alone, and presses Enter. */
async function pressByKeyboard(target) {
  const keyTowards = (wanted) => {
    const [here, there] = [document.activeElement, wanted];
    if (here === there) return "Enter";
    const [from, to] = [here, there].map((part) => part.getBoundingClientRect());
    if (!here.dataset.square || !there.dataset.square)
      return here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    if (Math.abs(from.x - to.x) > 5) return from.x < to.x ? "ArrowRight" : "ArrowLeft";
    return from.y < to.y ? "ArrowDown" : "ArrowUp";
  };
  for (let presses = 0, key = ""; key !== "Enter"; presses++) {
    expect(presses).toBeLessThan(40);
    key = await target.evaluate(keyTowards);
    await target.page().keyboard.press(key);
  }
}

for (const name of Object.keys(LESSONS)) {
  test(`${name} is completed by keyboard alone`, async ({ table }) => {
    await open(table, name);
    await complete(table, name, pressByKeyboard);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of Object.keys(LESSONS)) {
    test(`${name} is completed by touch, with no scrolling`, async ({ table }) => {
      await open(table, name);
      await complete(table, name, async (target) => {
        await expect(target).toBeInViewport({ ratio: 0.9 });
        await target.tap();
      });
    });
  }
});

test("a wrong move is shown its answer, and can be taken back", { tag: "@journey" }, async ({
  page,
  table,
}) => {
  await open(table, "shogi/gold-on-head");
  await table.play("G*4b");
  await expect(feedback(page)).toHaveText(/White king from 5a takes gold on 4b\. So that was no mate/);
  await table.button("Try again").click();
  await table.settled();
  await table.button("Hint").click();
  await expect(page.locator(".arrow")).toHaveAttribute("data-move", "G*5b");
  await table.play("G*5b");
  await onward(page).click();
  await page.reload();
  await expect(page.locator(".text")).toContainText("from far away");
});

const pieceOn = (table, square) => table.square(square).locator(".piece");
const dots = (page) => page.locator(".dots li");

test("a move is drawn before its one request is answered, and taking back asks nothing", {
  tag: "@server",
}, async ({ page, table }) => {
  await open(table, "shogi/mino");
  const { asked, release } = await table.holdCoach();
  for (const square of ["5i", "4h"]) await table.square(square).click();
  await expect(pieceOn(table, "4h")).toBeVisible();
  await expect.poll(() => asked).toEqual(["lesson"]);
  release();
  await table.settled();
  // White has passed.
  await table.play("9g9f");
  await table.button("Try again").click();
  await expect(pieceOn(table, "9g")).toBeVisible();
  await expect(pieceOn(table, "4h")).toBeVisible();
  await table.button("Restart").click();
  await expect(pieceOn(table, "5i")).toBeVisible();
  await expect(feedback(page)).toBeEmpty();
  expect(asked).toEqual(["lesson", "lesson"]);
});

test("a move whose request is lost is sent again, and played once", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await open(table, "shogi/mino");
  await page.route("**/api/coach/lesson*", (route) => route.abort(), { times: 1 });
  await table.noticeDuring("Trying again", table.play("5i4h"));
  await table.play("4h3h 3h2h");
  await expect(feedback(page)).toHaveText(/^Right/);
});

test("a step's moves outlast a reload, a change of language and a later visit", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await open(table, "shogi/mino");
  await table.play("5i4h");
  await page.route("**/api/coach/lesson*", () => {}, { times: 1 });
  const sent = page.waitForRequest("**/api/coach/lesson*");
  for (const square of ["4h", "3h"]) await table.square(square).click();
  await sent;
  await page.reload();
  await table.settled();
  await expect(pieceOn(table, "3h")).toBeVisible();
  await table.play("9g9f");
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(table.button("もういちど")).toBeVisible();
  await page.goto("learn");
  await open(table, "shogi/mino");
  await table.button("Try again").click();
  await table.play("3h2h");
  await expect(feedback(page)).toHaveText(/^Right/);
  await onward(page).click();
  await open(table, "shogi/mino&step=1");
  await expect(pieceOn(table, "5i")).toBeVisible();
});

test("stored answers that do not fit a step are dropped", async ({ table }) => {
  await table.store("attempt.lesson.shogi.mino.0", '{"version":1,"answers":["1a1i",7]}');
  await open(table, "shogi/mino");
  await table.play("5i4h");
  expect((await table.stored("attempt.lesson.shogi.mino.0")).answers).toEqual(["5i4h"]);
});

test("a lesson is finished only when the steps that were skipped are done", async ({ page, table }) => {
  await table.store("lessons", '{"done":["animal/chick"],"version":1}');
  await open(table, "animal/dropping");
  const link = page.locator('[data-lesson="animal/dropping"]');
  await table.button("Skip").click();
  await table.settled();
  await table.play("C*1b");
  await onward(page).click();
  await table.settled();
  await table.play("G*3c");
  await expect(link).not.toHaveClass(/done/);
  await expect(feedback(page)).toContainText("You skipped part of “Dropping”");
  await page.reload();
  await expect(dots(page)).toHaveClass(["", "done", "done"]);
  await table.button("Back to step 1").click();
  await table.settled();
  await table.play("E*2c");
  await expect(link).toHaveClass(/done/);
  await expect(onward(page)).toHaveText(/^Next: /);
  expect((await table.stored("lessons")).done).toEqual(["animal/chick", "animal/dropping"]);
  await open(table, "animal/chick");
  await expect(dots(page)).toHaveClass(["done", "done", "done"]);
});

test("skipping every step leads back once, and then on", async ({ page, table }) => {
  await open(table, "animal/chick");
  for (const address of ["step=2", "step=3", "chick&step=1", "step=2", "step=3", "lesson=(?!chick)"]) {
    await table.button("Skip").click();
    await expect(page).toHaveURL(new RegExp(address));
  }
  await expect(table.notice).toContainText("You skipped part of “The chick”");
  await expect(page.locator("a.done")).toHaveCount(0);
});

for (const [how, device] of Object.entries({ tap: PHONE, click: {} })) {
  test.describe(`a double ${how}`, () => {
    test.use(device);
    test.beforeEach(({ page }) => page.clock.install());

    test("on Next passes over no exercise", async ({ page, table }) => {
      await open(table, "animal/dropping");
      await table.play("E*2c", how);
      await table.doubleTap(onward(page), how);
      await expect(page).toHaveURL(/step=2/);
      await table.play("C*1b", how);
      await onward(page).dblclick();
      await table.settled();
      await expect(page).toHaveURL(/dropping&step=3/);
    });

    test("on a square leaves a wrong move to be seen", async ({ table }) => {
      await open(table, "animal/dropping");
      await table.spot("E*")[how]();
      await table.doubleTap(table.square("3c"), how);
      await table.settled();
      await expect(table.button("Try again")).toBeVisible();
      await expect(pieceOn(table, "3c")).toBeVisible();
    });
  });
}

test("Next does nothing more while the next step is on its way", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await open(table, "animal/dropping");
  await table.play("E*2c");
  const { release } = await table.holdCoach();
  for (let count = 0; count < 2; count++) await onward(page).click();
  release();
  await table.settled();
  await expect(page).toHaveURL(/step=2/);
});

test("a child hears the task in Japanese, and is shown the move", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.heard = [];
    speechSynthesis.speak = ({ lang, text }) => window.heard.push(`${lang} ${text}`);
  });
  await open(table, "animal/chick", "ja/");
  await expect(page.locator(".finger")).toBeVisible();
  await table.play("2d2c");
  expect(await page.evaluate("heard")).toEqual([
    expect.stringMatching(/^ja これは ひよこ/),
    expect.stringMatching(/^ja [ぁ-ん]/),
  ]);
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL(/(?<!ja)\/learn\/animal\/?\?lesson=chick/);
});

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with the preference "${reducedMotion}" a lesson ${moves ? "moves" : "is still"}`, async ({
    page,
    table,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await open(table, "animal/chick");
    const isMoving = () => page.evaluate("document.getAnimations().length > 0");
    await expect(page.locator(".finger")).toBeVisible();
    expect(await isMoving()).toBe(moves);
    await table.play("2d2c");
    expect(await isMoving()).toBe(moves);
  });
}

test("the path offers the next step", async ({ page, table }) => {
  await table.store("lessons", '{"done":["animal/chick","minishogi/sliding"],"version":1}');
  await page.goto("learn");
  await expect(page.locator(".continue")).toHaveText("Next: Gold and silver");
});

test("damaged progress is set aside, and blocked storage stops no lesson", async ({ page, table }) => {
  await table.store("lessons", '{"version":1,"done":7}');
  await page.goto("learn");
  await expect(page.locator(".continue")).toHaveText("Begin: The chick");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"done":7}');
  await table.blockStorage();
  await page.locator(".continue").click();
  await open(table, "animal/dropping");
  await complete(table, "animal/dropping", (target) => target.click());
});

test("a quiz's choices are disabled while its moves are shown", async ({ page, table }) => {
  await page.goto("learn/chess?lesson=endings&step=2");
  const choice = page.locator(".options button").first();
  await expect(choice).toBeDisabled();
  await table.settled();
  await expect(choice).toBeEnabled();
});
