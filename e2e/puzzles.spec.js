import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { askServer, expect, PHONE, Table, test } from "./table.js";

const PATHS = { shogi: "puzzles", minishogi: "puzzles/minishogi", animal: "puzzles/animal" };

const puzzlesOf = (variant) =>
  readFileSync(`crates/course/puzzles/${variant}.tsv`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"))
    .map(([id, sfen, plies, rating, themes]) => ({
      id,
      sfen,
      plies: Number(plies),
      rating: Number(rating),
      themes,
    }));

const MATE_IN_3 = puzzlesOf("shogi").find(({ plies, themes }) => plies === 3 && themes.includes("rook_drop"));
const standing = (page) => page.locator(".standing");
const rightMove = async (moves = []) => (await askServer("puzzle-hint", { id: MATE_IN_3.id, moves })).move;
const shownId = (page) => new URL(page.url()).searchParams.get("id");

async function open(table, address) {
  await table.page.goto(address);
  await table.settled();
}

/** Plays the coach's moves from the start, without the page's knowing of any hint. */
async function solve(table, how) {
  const [id, moves] = [shownId(table.page), []];
  for (let isSolved = false; !isSolved; ) {
    const { usi } = (await askServer("puzzle-hint", { id, moves })).move;
    await table.play(usi, how);
    const { reply } = await askServer("puzzle-move", { id, moves: [...moves, usi] });
    moves.push(usi, reply?.usi);
    isSolved = !reply;
  }
  await expect(table.headline).toHaveText("Solved!");
}

async function goOn(table, button) {
  const before = shownId(table.page);
  await table.button(button).click();
  await expect.poll(() => shownId(table.page)).not.toBe(before);
  await table.settled();
}

/** A first move of this puzzle that is judged so. */
async function moveJudged({ id, sfen }, standing) {
  for (const { usi } of (await askServer("view", { variant: "shogi", start: sfen })).legal_moves) {
    const judgement = await askServer("puzzle-move", { id, moves: [usi] });
    if (judgement.standing === standing) return { usi, ...judgement };
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a promotion by touch leaves no square with the focus", async ({ page, table }) => {
    await open(table, "puzzles?id=b182f4c5");
    await table.play("1b4b+", "tap");
    await expect(table.headline).toHaveText("Solved!");
    await expect(page.locator("[data-square]:focus")).toHaveCount(0);
  });

  for (const [variant, path] of Object.entries(PATHS)) {
    test(`a puzzle of ${variant} is solved, with the board and the tools in view`, async ({
      page,
      table,
    }) => {
      await expect.poll(async () => (await askServer("readiness", {})).ready).toBe(true);
      await open(table, `${path}?plies=5`);
      await expect(table.headline).toHaveText(variant === "animal" ? "Win in 3" : "Mate in 5");
      for (const part of ["komadai-board", ".tools", ".masthead nav"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await solve(table, "tap");
      await expect(table.moves).toHaveCount(5);
      await expect(standing(page)).toContainText(/Rating \d+ \(\+\d+\) · 1 solved/);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }
});

test("a wrong move is refuted on the board, and one with no check is named", async ({ page, table }) => {
  await open(table, `puzzles?id=${MATE_IN_3.id}`);
  await table.play((await moveJudged(MATE_IN_3, "no_check")).usi);
  await expect(table.notice).toContainText("gives no check");
  await expect(table.moves).toHaveCount(0);

  const { usi, reply } = await moveJudged(MATE_IN_3, "refuted");
  await table.play(usi);
  await expect(table.headline).toHaveText("Not that move");
  await expect(table.square(reply.to)).toHaveClass(/last-to/);
  await table.button("Try again").click();
  await table.settled();
  await solve(table);
  await expect(standing(page)).toContainText("0 solved · 1 to come round again");
  await expect(page.locator(".about")).toContainText("Rook drop");
});

/** Makes a move and does not wait for its answer. */
async function begin(table, { usi, from, to }) {
  for (const spot of [from, to]) await table.spot(spot).click();
  const choice = table.page.locator(`.promotion[open] [value="${usi}"]`);
  if (await choice.isVisible()) await choice.click();
}

test("a move is drawn before its one request is answered, and going back asks nothing", {
  tag: "@server",
}, async ({ page, table }) => {
  await open(table, `puzzles?id=${MATE_IN_3.id}`);
  const [{ asked, release }, move] = [await table.holdCoach(), await rightMove()];
  await begin(table, move);
  await expect(table.square(move.to)).toHaveClass(/last-to/);
  await expect(table.square(move.to).locator(".piece")).toHaveAttribute("data-color", "black");
  await expect.poll(() => asked).toEqual(["puzzle-move"]);
  release();
  await expect(table.moves).toHaveCount(2);
  await table.moves.first().click();
  await expect(table.square(move.to)).toHaveClass(/last-to/);
  await table.button("Restart").click();
  await expect(page.locator(".last-to")).toHaveCount(0);
  await table.play((await moveJudged(MATE_IN_3, "refuted")).usi);
  await table.button("Try again").click();
  await table.settled();
  await expect(table.moves).toHaveCount(0);
  expect(asked).toEqual(["puzzle-move", "puzzle-move"]);
});

test("a move whose request is lost is sent again, and played once", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await open(table, `puzzles?id=${MATE_IN_3.id}`);
  await page.route("**/api/coach/puzzle-move*", (route) => route.abort(), { times: 1 });
  const move = await rightMove();
  await Promise.all([expect(table.headline).toHaveText("Waiting…"), table.play(move.usi)]);
  await expect(table.moves).toHaveCount(2);
});

test("a puzzle's moves outlast a reload, a change of language and a later visit", { tag: "@server" }, async ({
  page,
  table,
}) => {
  await open(table, `puzzles?id=${MATE_IN_3.id}`);
  const first = await rightMove();
  await page.route("**/api/coach/puzzle-move*", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/api/coach/puzzle-move*"), begin(table, first)]);
  await page.reload();
  await expect(table.moves).toHaveCount(2);
  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page).toHaveURL(/\/ja\//);
  await expect(table.moves).toHaveCount(2);
  await page.goto("learn");
  await open(table, "puzzles");
  const { reply } = await askServer("puzzle-move", { id: MATE_IN_3.id, moves: [first.usi] });
  await table.play((await rightMove([first.usi, reply.usi])).usi);
  await expect(standing(page)).toHaveText(/\(\+\d+\) · 1 solved$/);
  const before = await standing(page).textContent();
  await page.reload();
  await expect(table.headline).toHaveText("Solved!");
  await expect(table.moves).toHaveCount(3);
  await expect(standing(page)).toHaveText(before);
  await open(table, "puzzles");
  expect(shownId(page), "a solved one is not opened again").not.toBe(MATE_IN_3.id);
});

test("stored moves that do not fit a puzzle are dropped", async ({ table }) => {
  for (const moves of [["1a1i"], ["1a1i", null, "x"]]) {
    await table.store(`attempt.puzzle.shogi.${MATE_IN_3.id}`, JSON.stringify({ version: 1, moves }));
    await table.noticeDuring("could not be judged", open(table, `puzzles?id=${MATE_IN_3.id}`));
    await solve(table);
  }
});

test("a solved puzzle stays solved through a skip, a hint and a wrong move", async ({ page, table }) => {
  await open(table, `puzzles?id=${MATE_IN_3.id}`);
  await solve(table);
  await page.reload();
  await table.settled();
  await goOn(table, "Skip");
  await expect(standing(page)).toHaveText(/ · 1 solved$/);
  const { usi } = await moveJudged(MATE_IN_3, "refuted");
  for (const slip of [() => table.button("Hint").click(), () => table.play(usi), () => {}]) {
    await open(table, `puzzles?id=${MATE_IN_3.id}`);
    await slip();
    await table.settled();
    await goOn(table, "Skip");
    await expect(standing(page)).toHaveText(/ · 1 solved$/);
  }
});

for (const way of ["a reload", "a second tab", "Back"]) {
  test(`a missed puzzle does not count as solved after ${way}`, async ({ page, table, context }) => {
    const other = way === "a second tab" ? new Table(await context.newPage()) : table;
    for (const each of new Set([other, table])) await open(each, `puzzles?id=${MATE_IN_3.id}`);
    await table.play((await moveJudged(MATE_IN_3, "refuted")).usi);
    if (way === "a reload") {
      await page.reload();
      await table.settled();
      await table.button("Restart").click({ force: true });
    } else if (way === "Back") {
      await goOn(table, "Skip");
      await page.goBack();
      await expect(page.locator(".about")).toHaveText(`Difficulty ${MATE_IN_3.rating}`);
    }
    await other.settled();
    await solve(other);
    await expect(standing(other.page)).toContainText("0 solved · 1 to come round again");
  });
}

for (const [how, device] of Object.entries({ tap: PHONE, click: {} })) {
  test.describe(`a double ${how}`, () => {
    test.use(device);

    test("plays one move, and goes on by one puzzle", async ({ page, table }) => {
      await page.clock.install();
      await open(table, `puzzles?id=${MATE_IN_3.id}`);
      const { from, to } = await rightMove();
      await table.spot(from)[how]();
      await table.doubleTap(table.square(to), how, () => table.moves.first().waitFor());
      await expect(table.moves).toHaveCount(2);
      await expect(table.notice).toBeEmpty();
      await table.doubleTap(table.button("Skip"), how);
      await table.settled();
      await expect(standing(page)).toContainText("1 to come round again");
      await table.button("Skip").dblclick();
      await table.settled();
      await expect(standing(page)).toContainText("2 to come round again");
    });
  });
}

test("a hint gives the piece, then the square, then the move", { tag: "@journey" }, async ({
  page,
  table,
}) => {
  const { id } = puzzlesOf("shogi").find(({ plies }) => plies === 1);
  const { move, steps } = await askServer("puzzle-hint", { id });
  await open(table, `puzzles?id=${id}`);
  for (const [index, step] of steps.entries()) {
    await table.button("Hint").click();
    await expect(table.detail).toContainText(`${step} Rating −`);
    await expect(page.locator(".hinted")).toHaveCount(Math.min(index + 1, 2));
    await expect(table.spot(move.from)).toHaveClass(/hinted/);
  }
  await table.play(move.usi);
  await expect(table.headline).toHaveText("Solved!");
});

test("difficulty follows the player, a missed puzzle returns, and a reload keeps it all", async ({
  page,
  table,
}) => {
  const ratings = new Map(puzzlesOf("shogi").map(({ id, rating }) => [id, rating]));
  await open(table, "puzzles");
  const missed = shownId(page);
  await goOn(table, "Skip");
  await expect(standing(page)).toHaveText("Rating 400 · 0 solved · 1 to come round again");
  const easier = ratings.get(shownId(page));
  let harder = 0;
  for (let count = 0; count < 4; count++) {
    harder = ratings.get(shownId(page));
    await solve(table);
    await goOn(table, "Next puzzle");
  }
  expect(harder).toBeGreaterThan(easier + 100);
  await page.reload();
  await table.settled();
  expect(shownId(page)).toBe(missed);
  await solve(table);
  await expect(standing(page)).toHaveText(/^Rating \d+ · 5 solved$/);
});

test("a theme can be chosen, and a link leads to its puzzle", async ({ page, table, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.noticeDuring("names no puzzle", open(table, "puzzles?id=withdrawn"));
  const first = shownId(page);
  await page.getByRole("combobox", { name: "Theme" }).selectOption({ label: "Pawn-drop sacrifice" });
  await expect(page).toHaveURL(/theme=pawn_drop_sacrifice/);
  await table.settled();
  const id = shownId(page);
  expect(puzzlesOf("shogi").find((puzzle) => puzzle.id === id).themes).toContain("pawn_drop_sacrifice");
  await table.button("Link").click();
  await expect(table.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    new URL(`?id=${id}`, page.url()).href,
  );

  await page.getByLabel("Length").selectOption({ label: "1 move" });
  await expect(table.notice).toContainText("No puzzle has both");
  await page.goto(`puzzles/animal?id=${first}`);
  await expect(page).toHaveURL(new RegExp(`/puzzles/?\\?id=${first}$`));
  await expect(table.headline).toHaveText("Mate in 1");
});

test("stored progress of the first version opens, and damaged progress is set aside", async ({
  page,
  table,
}) => {
  const [{ id }] = puzzlesOf("shogi");
  const stored = { version: 1, rating: 1234, played: 9, seen: ["withdrawn", id], missed: { [id]: 9 } };
  await table.store("puzzles.shogi", JSON.stringify(stored));
  await open(table, "puzzles");
  expect(shownId(page)).toBe(id);
  await expect(standing(page)).toHaveText("Rating 1234 · 1 solved · 1 to come round again");

  await table.store("puzzles.shogi", JSON.stringify({ ...stored, seen: 7 }));
  await open(table, "puzzles");
  await expect(standing(page)).toHaveText("Rating 400 · 0 solved");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unreadable")).length),
  ).toBe(1);
});
