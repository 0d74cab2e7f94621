/** A game's last position as a small picture, like the diagrams of the rules. */

import { svgElement } from "../dom.js";
import { readSfen } from "../game/position.js";
import { variants } from "../variants.js";

/** @import { Card } from "./card.js" */

/** The person's side is at the bottom. @param {Card} card */
export function drawMiniature({ variant, sfen, you }) {
  const { files, ranks } = variants[variant];
  const viewBox = `0 0 ${100 * files} ${100 * ranks}`;
  const picture = svgElement("svg", { class: "diagram", viewBox, "aria-hidden": "true" });
  const lines = [
    ...Array.from({ length: files - 1 }, (_, file) => `M${file + 1}00 0V${ranks}00`),
    ...Array.from({ length: ranks - 1 }, (_, rank) => `M0 ${rank + 1}00H${files}00`),
  ];
  picture.append(svgElement("path", { class: "lines", d: lines.join("") }));
  for (const { square, piece } of readSfen(variant, sfen).board) {
    const [file, rank] = [Number(square[0]), square.charCodeAt(1) - "a".charCodeAt(0) + 1];
    const [column, row] = you === "white" ? [file - 1, ranks - rank] : [files - file, rank - 1];
    const [x, y] = [100 * column, 100 * row];
    const turned = { "data-facing": "down", transform: `rotate(180 ${x + 50} ${y + 50})` };
    picture.append(
      svgElement("use", {
        ...{ href: `#piece-${piece.kind}`, "data-color": piece.color, x, y, width: 100, height: 100 },
        ...(piece.color !== (you ?? "black") && turned),
      }),
    );
  }
  return picture;
}
