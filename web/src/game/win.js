// When a game is won, and how far along it is. Counting runs is observation, not deduction, so the
// page does it and can be won without Python.

import { EMPTY, inkOf } from "./cell.js";
import { totalOf } from "./clues.js";
import { givenMarks, isUntouched, marksAlong } from "./marks.js";
import { clueAt, clueOf, linesOf } from "./puzzle.js";

/** @import { Marks } from "./cell.js" */
/** @import { Line, Puzzle } from "./puzzle.js" */

/**
 * Whether the painted runs are exactly the line's clue. Crosses make no difference.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Line} line
 */
export function lineMatches(puzzle, marks, line) {
  const runs = clueOf(marksAlong(puzzle, marks, line).map(inkOf));
  const clue = clueAt(puzzle, line);
  return (
    runs.length === clue.length &&
    runs.every(([length, ink], at) => length === clue[at]?.[0] && ink === clue[at][1])
  );
}

/**
 * Any picture that fits the clues and the given cells wins.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export const isWon = (puzzle, marks) =>
  linesOf(puzzle).every((line) => lineMatches(puzzle, marks, line)) &&
  [...givenMarks(puzzle)].every(([index, mark]) => inkOf(marks[index]) === inkOf(mark));

/** @param {Puzzle} puzzle @param {Marks} marks */
export const isUnfinished = (puzzle, marks) => !isUntouched(puzzle, marks) && !isWon(puzzle, marks);

/**
 * How much of the ink left to the player is down, rightly or wrongly, from 0 to 99.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export function percentPainted(puzzle, marks) {
  const given = puzzle.givens?.filter(([, , value]) => value !== EMPTY).length ?? 0;
  const painted = marks.filter((mark) => inkOf(mark) !== EMPTY).length - given;
  return Math.min(99, Math.round((100 * painted) / Math.max(1, totalOf(puzzle.rows) - given)));
}
