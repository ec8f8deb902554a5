// The rows and the columns paint the same cells, so their totals are a first check on any copy.

/** @import { Clue, Puzzle } from "./puzzle.js" */

/** @param {readonly Clue[]} clues @param {number} [ink] By default, all of them. */
export const totalOf = (clues, ink) =>
  clues.flat().reduce((sum, block) => (ink && block[1] !== ink ? sum : sum + block[0]), 0);

/**
 * The first ink whose totals differ, shaped as the solver gives that reason.
 * @param {Pick<Puzzle, "rows" | "columns" | "palette">} puzzle
 */
export function unequalTotals({ rows, columns, palette }) {
  const totals = palette.map((_, index) => ({
    kind: /** @type {const} */ ("totals-differ"),
    ink: index + 1,
    rows: totalOf(rows, index + 1),
    columns: totalOf(columns, index + 1),
  }));
  return totals.find((total) => total.rows !== total.columns) ?? null;
}
