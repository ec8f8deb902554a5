// A whole board's marks: where they start, and how they are read and changed.

import { blankMark, EMPTY, markOf, optionsOf } from "./cell.js";
import { heightOf, indicesOf, widthOf } from "./puzzle.js";

/** @import { Marks } from "./cell.js" */
/** @import { Line, Puzzle, Rows } from "./puzzle.js" */

/** @typedef {Map<number, number>} Changes New marks, by cell index. */

/** The marks that the puzzle itself makes. @param {Puzzle} puzzle @returns {Changes} */
export function givenMarks(puzzle) {
  const width = widthOf(puzzle);
  return new Map(
    puzzle.givens?.map(([row, column, value]) => [row * width + column, markOf(value)]),
  );
}

/** The given cells, on a board that is otherwise blank. @param {Puzzle} puzzle @returns {Marks} */
export function startingMarks(puzzle) {
  const cells = new Int32Array(widthOf(puzzle) * heightOf(puzzle));
  return withChanges(cells.fill(blankMark(puzzle.palette.length)), givenMarks(puzzle));
}

/** Whether the player has marked nothing. @param {Puzzle} puzzle @param {Marks} marks */
export function isUntouched(puzzle, marks) {
  const [blank, given] = [blankMark(puzzle.palette.length), givenMarks(puzzle)];
  return marks.every((mark, index) => mark === blank || given.has(index));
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
  const marks = marksOfGrid(picture).map((value) => (value === EMPTY ? blank : markOf(value)));
  return withChanges(marks, givenMarks(puzzle));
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
