/** Problems on paper, and their answers on a page that can be kept back. */

import { element } from "../dom.js";
import { turnOf } from "../game/position.js";
import { notations } from "../table/move-list.js";
import { rulesOf } from "../variants.js";
import { say } from "../words.js";
import { drawDiagram } from "./diagram.js";

/** @import { Color, GameRecord, PlayedMove } from "../../../../coach/api.d.ts" */
/** @import { Choice } from "../puzzles/attempt.js" */

const TO_A_PAGE = 6;

/** @type {(choice: Choice, index: number) => string} */
const numbered = ({ task }, index) => say("print-numbered", { number: index + 1, task });

/**
 * @param {{ choice: Choice, answer: PlayedMove[] }[]} problems
 * @param {Record<Color, string>} sideNames
 * @param {AbortSignal} signal
 */
export async function drawProblems(problems, sideNames, signal) {
  const figures = [];
  for (const [index, { choice }] of problems.entries()) {
    const [{ variant, sfen }, turn] = [choice.puzzle, turnOf(choice.puzzle.sfen)];
    /** @type {GameRecord} */
    const game = { variant, start: sfen, moves: [], declaration_rule: "27", ending: null, is_lenient: true };
    const caption = element(
      "figcaption",
      {},
      element("b", {}, numbered(choice, index)),
      element(
        "span",
        {},
        [say("to-move", { side: sideNames[turn] }), choice.title].filter(Boolean).join(" · "),
      ),
    );
    figures.push(element("figure", {}, caption, await drawDiagram(game, turn === "white", signal)));
  }
  const title = say("print-problems", { game: rulesOf(document.body.dataset.variant ?? "").name });
  const printout = element("article", { class: "printout" });
  while (figures.length > 0) {
    const header = element(
      "header",
      {},
      element("h1", {}, title),
      element("p", { class: "blank" }, say("print-name")),
    );
    printout.append(element("section", { class: "questions" }, header, ...figures.splice(0, TO_A_PAGE)));
  }
  const answers = problems.map(({ choice, answer }, index) => {
    const moves = answer.flatMap((move) => [" ", element("span", { class: "move" }, ...notations(move))]);
    return element("li", {}, element("b", {}, numbered(choice, index)), ...moves);
  });
  const heading = element("h1", {}, say("print-answers"));
  printout.append(
    element("section", { class: "answers" }, element("header", {}, heading), element("ol", {}, ...answers)),
  );
  return printout;
}
