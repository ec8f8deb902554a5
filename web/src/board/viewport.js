// Zooming and panning: each function gives the viewport that follows from the present layout.

import { clamp, LARGEST_CELL, WHOLE_BOARD } from "./layout.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Layout, Point, Viewport } from "./layout.js" */

/**
 * The position on the grid, in cells, that lies under a point of the canvas.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Point}
 */
export const gridPoint = ({ origin, cell }, { x, y }) => ({
  x: (x - origin.x) / cell,
  y: (y - origin.y) / cell,
});

/**
 * Cells of the given size, with a position of the grid held under a point of the canvas.
 * @param {(viewport: Viewport) => Layout} layOut
 * @param {number} size
 * @param {Point} anchor
 * @param {Point} point
 * @returns {Viewport}
 */
export function holdUnder(layOut, size, anchor, point) {
  const { fittedCell, ratio } = layOut(WHOLE_BOARD);
  if (size <= fittedCell) return WHOLE_BOARD;
  const wanted = Math.min(size, LARGEST_CELL * ratio);
  // The clue bands grow with the cells, so the window has to be found again.
  const { window, cell } = layOut({ ...WHOLE_BOARD, cell: wanted });
  const x = anchor.x - (point.x - window.x) / cell;
  return { cell: wanted, scroll: { x, y: anchor.y - (point.y - window.y) / cell } };
}

/**
 * Scrolls as little as will show a cell. A coordinate that is left out does not move.
 * @param {Layout} layout
 * @param {Viewport} viewport
 * @param {Partial<Cell>} target
 * @returns {Viewport}
 */
export function reveal(layout, viewport, { row, column }) {
  const { window, cell } = layout;
  const corner = gridPoint(layout, window);
  /** @param {number} scroll @param {number | undefined} at @param {number} size */
  const include = (scroll, at, size) =>
    at === undefined ? scroll : clamp(scroll, at + 1 - size / cell, at);
  const x = include(corner.x, column, window.width);
  const y = include(corner.y, row, window.height);
  return x === corner.x && y === corner.y ? viewport : { ...viewport, scroll: { x, y } };
}
