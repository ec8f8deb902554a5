// What lies under a point of the canvas.

import { clueAt, heightOf, widthOf } from "../game/puzzle.js";
import { clamp, clueBoxes, viewAlong } from "./layout.js";
import { gridPoint } from "./viewport.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Line, Puzzle } from "../game/puzzle.js" */
/** @import { Box, Layout, Point } from "./layout.js" */

/** @typedef {{line: Line, block: number | null}} LineHit A clue's number, or just its line. */

/** @param {Box} box @param {Point} point */
export const contains = (box, { x, y }) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/**
 * The nearest cell that shows, or that is about to scroll into view.
 * @param {Layout} layout
 * @param {Puzzle} puzzle
 * @param {Point} point
 * @returns {Cell}
 */
export function nearestCell(layout, puzzle, point) {
  const { x, y } = gridPoint(layout, point);
  const { first, last } = layout.visible;
  return {
    row: clamp(clamp(Math.floor(y), first.row - 1, last.row + 1), 0, heightOf(puzzle) - 1),
    column: clamp(clamp(Math.floor(x), first.column - 1, last.column + 1), 0, widthOf(puzzle) - 1),
  };
}

/**
 * The line whose clue or number is under the point.
 * @param {Layout} layout
 * @param {Puzzle} puzzle
 * @param {Point} point
 * @returns {LineHit | null}
 */
export function lineUnder(layout, puzzle, point) {
  for (const axis of /** @type {const} */ (["row", "column"])) {
    const { along, across, band } = viewAlong(layout, axis);
    const [on, side] = axis === "row" ? [point.x, point.y] : [point.y, point.x];
    const depth = on - along.start;
    if (side < across.start || side >= across.start + across.size) continue;
    if (depth < -band || depth >= along.size + layout.ruler) continue;
    const line = { axis, position: Math.floor((side - across.origin) / layout.cell) };
    const clue = clueAt(puzzle, line);
    const { numbers } = clueBoxes(layout, clue, line, puzzle.palette.length > 1);
    const number = numbers.find(({ box }) => contains(box, point));
    return { line, block: number && clue.length > 0 ? number.block : null };
  }
  return null;
}
