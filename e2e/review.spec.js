/** The review of a game, and the names of its openings and castles. */

import { readFileSync } from "node:fs";
import { test } from "./desk.js";
import { komadai } from "./program.js";
import { askServer, expect } from "./table.js";

const OPPOSED = "7g7f 8c8d 6g6f 3c3d 2h6h 8d8e 8h7g 5a4b 5i4h 4b3b 4h3h 6a5b 3h2h 7a6b 3i3h 5c5d 6i5h";
/** At move 21 Black's bishop goes where a pawn takes it. */
const GAME = `position startpos moves ${OPPOSED} 9c9d 1g1f 1c1d 7g9e 9d9e`;

test("a pasted game is reviewed at once, with its turning point, graph and names", {
  tag: "@journey",
}, async ({ page, table, desk }) => {
  await desk.open(GAME);
  await table.button("Write the review into the record").waitFor();
  await expect(desk.points.first()).toContainText(/B-9e.*Blunder.*The bishop on 9e is left hanging/);
  await expect(page.locator(".names")).toContainText(
    "Black: Fourth File Rook (move 5) · Half Mino (move 15) · Mino (move 17)",
  );
  await expect(page.locator(".summary")).toContainText("The game turned in the opening, at move 21.");
  await expect(table.headline).toHaveText("Move 21: Blunder");
  await expect(table.detail).toContainText("left hanging");
  await table.button("Mino (move 17)").click();
  await expect(table.headline).toContainText("17");

  await expect(page.locator(".graph .ticks span")).toHaveText(["0", "5", "10", "15", "20"]);
  await expect(page.locator('.graph [data-mark="blunder"]').first()).toHaveText("??");
  const graph = await page.locator(".graph").boundingBox();
  await page.mouse.click(graph.x + graph.width / 2, graph.y + graph.height / 2);
  await expect(table.headline).toContainText("11");

  await page.reload();
  await table.button("Write the review into the record").click();
  await desk.tree.getByText("B-9e").first().click();
  await expect(desk.comment).toHaveValue(/left hanging.*Better was/);
});

test("a fact is shown on the board, and a second review replaces the first in the record", async ({
  page,
  table,
  desk,
}) => {
  await page.goto("analysis#review=position sfen 3gkg3/9/9/9/9/9/9/6R2/4K4 b n 1 moves 3h3i");
  await table.button("Write the review into the record").click();
  await desk.tree.getByText("R-3i").first().click();
  await expect(page.locator("svg.arrow")).toHaveAttribute("data-move", "N*4g");
  const [ring, square] = await Promise.all(
    [page.locator("svg.arrow path"), table.square("4g")].map((it) => it.boundingBox()),
  );
  expect(Math.abs(ring.y + ring.height / 2 - square.y - square.height / 2)).toBeLessThan(3);
  await desk.comment.fill(`${await desk.comment.inputValue()} Mine`);
  await page.locator('.tabs [value="review"]').check();
  await page.getByRole("button", { name: /White can answer N\*4g: a fork/ }).click();
  await expect(desk.shown).toHaveText("N*4g");
  await expect(page.locator("svg.arrow path")).toHaveCount(2);

  await page.getByRole("link", { name: "日本語" }).click();
  await expect(page).toHaveURL(/\/ja\//);
  await table.settled();
  await page.locator('.tabs [value="review"]').check();
  await page.locator('[data-action="annotate"]').click();
  await desk.tree.locator("> button").nth(1).click();
  await expect(desk.comment).toHaveValue(/^Mine\n\[Komadai: [^\n]*両取り[^\n]*\]$/);
});

test("a missed mate becomes an exercise, which is played to the end", async ({ page, table, desk }) => {
  await page.goto("analysis#review=position sfen 3sks3/9/4S4/9/9/8B/9/9/4K4 b S2p 1 moves 5i4i");
  await expect(desk.points).toContainText("Black had a mate in 3");
  await table.button("Try again from here").click();
  await expect(table.detail).toHaveText("There is a mate. Find it.");
  await table.play("5i6i");
  await expect(table.detail).not.toContainText("5b");
  await table.button("Try again").click();
  await table.settled();
  await table.play("1f5b+");
  await expect(table.detail).toContainText("Go on");
  await table.play((await table.square("4a").locator(".piece").count()) ? "S*6b" : "S*4b");
  await expect(table.detail).toContainText("mate");
  await table.button("Back").click();
  await expect(desk.moves).toHaveText(["K-4i"]);

  // What follows the last move is no part of the game.
  await page.getByRole("button", { name: /^Then/ }).click();
  await expect(page.locator(".tree > button .western")).toHaveText(["K-4i"]);
  expect(komadai("convert", await desk.saved("kifu"), "--to", "usi")).toMatch(/moves 5i4i\n$/);
  const sizes = await desk.watchSearches();
  await table.button("Look deeper").click();
  await expect.poll(async () => Math.max(...(await sizes()).asked)).toBeGreaterThan(100_000);
  await expect(page.locator(".summary")).toContainText("Black's accuracy: 40%.");
  await page.getByRole("link", { name: "Finding mates" }).click();
  await expect(page).toHaveURL(/puzzles/);
});

test("a player can ask about the move just made, and the answer goes with it", async ({ table }) => {
  await table.resume("shogi", { moves: "7g7f 3c3d 7i6h" });
  await table.button("Why not my last move?").click();
  await expect(table.detail).toContainText("The bishop on 8h is left hanging");
  await table.button("Undo").click();
  await expect(table.detail).not.toContainText("hanging");
});

test("the names appear during play, and a finished game is one click from its review", async ({
  page,
  table,
  desk,
}) => {
  await table.resume("shogi", { moves: OPPOSED });
  await expect(page.locator(".strategy")).toContainText("Black: Fourth File Rook · Mino");
  await table.resume("animal", { moves: "2c2b 3a3b 2b2a+" });
  await table.button("Review the game").click();
  await expect(page).toHaveURL(/analysis\/animal/);
  await expect(desk.points).toContainText("Blunder");
});

test("stopping a deeper look keeps the finished review", { tag: "@server" }, async ({
  page,
  table,
  desk,
}) => {
  await desk.open(GAME);
  await table.button("Look deeper").waitFor();
  const [remark, points] = [await page.locator(".remark").textContent(), await desk.points.allTextContents()];
  await page.route("**/coach/review?*", () => {});
  await table.button("Look deeper").click();
  await table.button("Stop").click();
  for (const _ of ["now", "after a reload"]) {
    await expect(page.locator(".remark")).toHaveText(remark);
    await expect(desk.points).toHaveText(points);
    await page.reload();
  }
});

test("a review that was made in one language is given again in the other", async ({ page, table, desk }) => {
  await page.goto("analysis#review=position startpos moves 7g7f 3c3d 7i6h");
  await table.button("Look deeper").waitFor();
  await page.getByRole("link", { name: "日本語" }).click();
  await page.waitForURL(/\/ja\//);
  await table.settled();
  await page.locator('.tabs [value="review"]').check();
  await expect(desk.points.first()).toContainText("悪手");
});

test("a move can be asked about before it is played, with arrows, and is then played as usual", async ({
  page,
  table,
}) => {
  await table.resume("shogi", { moves: "7g7f 3c3d" });
  await table.button("Why not this move?").click();
  await table.square("7i").click();
  await table.square("6h").click();
  await expect(table.detail).toContainText(/S-6h — Blunder.*The bishop on 8h is left hanging/);
  await expect(page.locator(".arrow.threat")).toHaveAttribute("data-move", /^2b8h/);
  await expect(table.square("7i").locator(".piece")).toBeVisible();
  await table.play("2g2f");
  await expect(table.square("2f").locator(".piece")).toBeVisible();
  await expect(table.detail).not.toContainText("hanging");
});

test("a reviewed game leaves room for its moves on a laptop", async ({ page, table, desk }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await desk.open(GAME);
  await table.button("Write the review into the record").click();
  await page.getByRole("radio", { name: "Moves" }).check();
  await table.button("Engine").click();
  await expect(desk.lines).toHaveCount(3);
  expect((await desk.tree.boundingBox()).height).toBeGreaterThan(140);
  await expect(desk.tree).toBeInViewport({ ratio: 1 });
});

test("on a laptop the review's graph is tall, and the tabs stay still", async ({ page, table }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("analysis#review=position startpos moves 7g7f 3c3d 8h5e 2b5e");
  await table.button("Look deeper").waitFor();
  await expect(page.locator(".engine .lines li")).toHaveCount(3);
  expect((await page.locator(".graph").boundingBox()).height).toBeGreaterThan(90);
  const tabs = await page.locator(".tabs").boundingBox();
  await page.locator('.tabs [value="moves"]').check();
  expect((await page.locator(".tabs").boundingBox()).y).toBeCloseTo(tabs.y, 0);
});

test("a mate that is missed and then found turns nothing, and is the result in the heading", async ({
  page,
  table,
}) => {
  const start = "4k4/9/4P4/9/9/9/9/9/K8 b 2R2B4G4S 1";
  await page.goto(`analysis#review=position sfen ${start} moves 9i9h 5a4a G*4c 4a5a G*5b`);
  await table.button("Look deeper").waitFor();
  await expect(table.headline).toContainText("Black won");
  await expect(page.locator(".points")).toContainText("mate in 1");
  await expect(page.locator(".summary")).not.toContainText("The game turned");
});

test("a mate that the computer missed is no turning point", async ({ page, table }) => {
  const start = "4k4/9/4P4/9/9/9/9/9/K8 b 2R2B4G4S 1";
  await table.resume("shogi", { start, moves: "9i9h 5a4a G*4c 4a5a G*5b", computer: "black" });
  await page.getByText("Review the game").click();
  await table.button("Look deeper").waitFor();
  await expect(page.locator(".faults")).toContainText("mate in 1");
  await expect(page.locator(".points")).not.toContainText("mate in 1");
});

test("the page and the program put together the same review", { tag: "@server" }, async ({
  page,
  table,
  desk,
}) => {
  const game = { variant: "minishogi", moves: [] };
  while (game.moves.length < 30 && !(await askServer("view", game)).outcome)
    game.moves.push((await askServer("reply", { game, level: 3, seed: game.moves.length })).move);
  await page.goto(`analysis/minishogi#review=position startpos moves ${game.moves.join(" ")}`);
  await table.button("Write the review into the record").waitFor();
  const plain = await desk.saved("kifu");

  const { summary, turning_points } = JSON.parse(komadai("review", plain, "--json"));
  expect(turning_points).toHaveLength(3);
  for (const { accuracy, practise } of Object.values(summary))
    await expect(page.locator(".summary")).toContainText(
      new RegExp(`${accuracy}%.*${practise.map(({ topic }) => topic).join(" ")}`),
    );

  await table.button("Write the review into the record").click();
  expect(readFileSync(await desk.saved("kifu"), "utf8")).toBe(komadai("review", plain, "--to", "kifu"));
});
