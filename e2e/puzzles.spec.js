import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { askServer, expect, PHONE, test } from "./table.js";

const PATHS = { shogi: "puzzles", minishogi: "puzzles/minishogi", animal: "puzzles/animal" };

const puzzlesOf = (variant) =>
  readFileSync(`crates/coach/puzzles/${variant}.tsv`, "utf8")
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
      await expect(page.locator(".standing")).toContainText(/Rating \d+ \(\+\d+\) · 1 solved/);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  }
});

test("a wrong move is refuted on the board, and one with no check is named", async ({ page, table }) => {
  const puzzle = puzzlesOf("shogi").find(({ plies, themes }) => plies === 3 && themes.includes("rook_drop"));
  await open(table, `puzzles?id=${puzzle.id}`);
  await table.play((await moveJudged(puzzle, "no_check")).usi);
  await expect(table.notice).toContainText("gives no check");
  await expect(table.moves).toHaveCount(0);

  const { usi, reply } = await moveJudged(puzzle, "refuted");
  await table.play(usi);
  await expect(table.headline).toHaveText("Not that move");
  await expect(table.square(reply.to)).toHaveClass(/last-to/);
  await table.button("Try again").click();
  await table.settled();
  await solve(table);
  await expect(page.locator(".standing")).toContainText("0 solved · 1 to come round again");
  await expect(page.locator(".about")).toContainText("Rook drop");
});

test("a hint gives the piece, then the square, then the move", { tag: "@journey" }, async ({
  page,
  table,
}) => {
  const { id } = puzzlesOf("shogi").find(({ plies }) => plies === 1);
  const { move, steps } = await askServer("puzzle-hint", { id });
  await open(table, `puzzles?id=${id}`);
  for (const [index, step] of steps.entries()) {
    await table.button("Hint").click();
    await expect(table.detail).toHaveText(step);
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
  await expect(page.locator(".standing")).toHaveText("Rating 400 · 0 solved · 1 to come round again");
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
  await expect(page.locator(".standing")).toHaveText(/^Rating \d+ · 5 solved$/);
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

  await page.getByLabel("Length").selectOption({ label: "Mate in 1" });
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
  await expect(page.locator(".standing")).toHaveText("Rating 1234 · 1 solved · 1 to come round again");

  await table.store("puzzles.shogi", JSON.stringify({ ...stored, seen: 7 }));
  await open(table, "puzzles");
  await expect(page.locator(".standing")).toHaveText("Rating 400 · 0 solved");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unreadable")).length),
  ).toBe(1);
});
