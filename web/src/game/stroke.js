/** @import { Cell } from "./cell.js" */

/**
 * One drag or key press on a board.
 * @typedef {object} Stroke
 * @property {Cell} from
 * @property {Cell} to
 * @property {Cell[]} path Every cell passed over, without gaps.
 * @property {Intent} intent
 */
/**
 * "tool" uses the chosen tool and "other" (the right button) its opposite. Keys give the rest.
 * @typedef {"tool" | "other" | "fill" | "cross" | "clear"} Intent
 */

/**
 * The cells of a straight segment, both ends included.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function segment(from, to) {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / (steps || 1)),
    column: from.column + Math.round((across * step) / (steps || 1)),
  }));
}

/** @param {Cell} cell @param {Intent} intent @returns {Stroke} */
export const startStroke = (cell, intent) => ({ from: cell, to: cell, path: [cell], intent });

/** @param {Stroke} stroke @param {Cell} to @returns {Stroke} */
export const extendStroke = (stroke, to) => ({
  ...stroke,
  to,
  path: [...stroke.path, ...segment(stroke.to, to).slice(1)],
});

/**
 * The stroke's cells, held to whichever axis it has travelled further along.
 * @param {Stroke} stroke
 */
export function lockToAxis({ from, to }) {
  const sideways = Math.abs(to.column - from.column) >= Math.abs(to.row - from.row);
  return segment(from, sideways ? { ...to, row: from.row } : { ...to, column: from.column });
}
