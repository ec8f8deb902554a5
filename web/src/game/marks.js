import { blankMark, EMPTY, markOf, optionsOf } from "./cell.js";
import { heightOf, indicesOf, widthOf } from "./puzzle.js";

/** @import { Marks } from "./cell.js" */
/** @import { Line, Puzzle, Rows } from "./puzzle.js" */

/** @typedef {Map<number, number>} Changes New marks, by cell index. */

/** @param {Puzzle} puzzle @returns {Marks} */
export const blankMarks = (puzzle) =>
  new Int32Array(widthOf(puzzle) * heightOf(puzzle)).fill(blankMark(puzzle.palette.length));

/** @param {Puzzle} puzzle @param {Marks} marks */
export function isBlank(puzzle, marks) {
  const blank = blankMark(puzzle.palette.length);
  return marks.every((mark) => mark === blank);
}

/** @param {Puzzle} puzzle @param {Marks} marks @param {Line} line */
export const marksAlong = (puzzle, marks, line) =>
  indicesOf(puzzle, line).map((index) => optionsOf(marks[index] ?? 0));

/**
 * The marks as the solver and links take them. Trial marks count like any other.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export const gridOf = (puzzle, marks) =>
  puzzle.rows.map((_, position) => marksAlong(puzzle, marks, { axis: "row", position }));

/**
 * @param {Rows} grid
 * @returns {Marks}
 */
export function marksOfGrid(grid) {
  const width = grid[0]?.length ?? 0;
  const marks = new Int32Array(grid.length * width);
  for (const [position, row] of grid.entries()) marks.set(row, position * width);
  return marks;
}

/**
 * Paints a picture, and leaves the rest blank: crosses would only clutter it.
 * @param {Puzzle} puzzle
 * @param {Rows} picture
 * @returns {Marks}
 */
export function marksOfPicture(puzzle, picture) {
  const blank = blankMark(puzzle.palette.length);
  return marksOfGrid(picture).map((value) => (value === EMPTY ? blank : markOf(value)));
}

/** @param {Marks} marks @param {Changes} changes @returns {Marks} */
export function withChanges(marks, changes) {
  const changed = marks.slice();
  for (const [index, mark] of changes) changed[index] = mark;
  return changed;
}

/** @param {Marks} before @param {Marks} after @returns {Changes} */
export function changesBetween(before, after) {
  const changes = new Map();
  after.forEach((mark, index) => {
    if (mark !== before[index]) changes.set(index, mark);
  });
  return changes;
}
