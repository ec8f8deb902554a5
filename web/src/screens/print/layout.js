// How a puzzle is fitted to paper. Lengths are in millimetres, unless they count cells.

/** @import { Clue, Puzzle } from "../../game/puzzle.js" */

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {x: number, y: number}} Part The cells of a drawing that one page shows. */
/**
 * @typedef {object} Layout
 * @property {Size} drawing In cells.
 * @property {boolean} isLandscape
 * @property {number} cell
 * @property {Part[][]} parts Row by row.
 */

// What both A4 (210 × 297) and Letter (216 × 279) leave inside the margins in print.css.
const [SHORT_SIDE, LONG_SIDE] = [186, 254];
const HEADING_AND_FOOTER = 34;
const LARGEST_CELL = 12;
/** The least in which a pencil can still work. */
export const SMALLEST_CELL = 3.5;
/** Turning the page is a nuisance, and not worth it once the cells are this large. */
const AMPLE_CELL = 5.5;
/** The page has margins of its own, so of the drawing's it keeps just enough for the border. */
const RIM = 0.1;

/**
 * @param {Puzzle} puzzle
 * @param {boolean} maySplit Whether to use several pages where one would make the cells too small.
 */
export function layOut(puzzle, maySplit) {
  const [upright, turned] = [arrange(puzzle, false, maySplit), arrange(puzzle, true, maySplit)];
  const saved = upright.parts.flat().length - turned.parts.flat().length;
  const isRoomier = upright.cell < Math.min(AMPLE_CELL, turned.cell);
  return saved > 0 || (saved === 0 && isRoomier) ? turned : upright;
}

/** @param {Puzzle} puzzle @param {boolean} isLandscape @param {boolean} maySplit @returns {Layout} */
function arrange({ rows, columns }, isLandscape, maySplit) {
  const [roomAcross, paper] = isLandscape ? [LONG_SIDE, SHORT_SIDE] : [SHORT_SIDE, LONG_SIDE];
  const roomDown = paper - HEADING_AND_FOOTER;
  // As nonogram/_formats/svg.py draws it: a cell for each number, and a margin of one cell.
  const [wide, high] = [columns.length + depthOf(rows), rows.length + depthOf(columns)];
  const across = spans(wide, maySplit ? pagesFor(wide, roomAcross) : 1);
  const down = spans(high, maySplit ? pagesFor(high, roomDown) : 1);
  return {
    drawing: { width: wide + 2, height: high + 2 },
    isLandscape,
    cell: Math.min(LARGEST_CELL, roomAcross / across[0][1], roomDown / down[0][1]),
    parts: down.map(([y, height]) => across.map(([x, width]) => ({ x, y, width, height }))),
  };
}

/** @param {readonly Clue[]} clues */
const depthOf = (clues) => Math.max(1, ...clues.map((clue) => clue.length));

/** @param {number} cells @param {number} room */
const pagesFor = (cells, room) => Math.ceil(cells / Math.floor(room / SMALLEST_CELL - 2 * RIM));

/**
 * Cuts along the rules into nearly equal spans, of which the first is the longest.
 * @param {number} cells
 * @param {number} count
 * @returns {[start: number, length: number][]}
 */
function spans(cells, count) {
  /** @param {number} index */
  const cut = (index) => Math.ceil((index * cells) / count);
  return Array.from({ length: count }, (_, index) => [
    1 + cut(index) - RIM,
    cut(index + 1) - cut(index) + 2 * RIM,
  ]);
}
