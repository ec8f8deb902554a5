// Counting runs is observation, not deduction, so the page does it and can be won without Python.

import { EMPTY, inkOf } from "./cell.js";
import { marksAlong } from "./marks.js";
import { clueAt, linesOf, PLAIN } from "./puzzle.js";

/** @import { Marks } from "./cell.js" */
/** @import { Clue, Line, Palette, Puzzle, Rows } from "./puzzle.js" */

/** @param {readonly number[]} values @returns {Clue} */
export function clueOf(values) {
  /** @type {[number, number][]} */
  const runs = [];
  values.forEach((value, at) => {
    if (value === EMPTY) return;
    const last = runs.at(-1);
    if (last && value === values[at - 1]) last[0]++;
    else runs.push([1, value]);
  });
  return runs;
}

/** @param {Rows} picture @param {Palette} palette @returns {Puzzle} */
export function puzzleOfPicture(picture, palette = PLAIN) {
  const columns = (picture[0] ?? []).map((_, column) => picture.map((row) => row[column] ?? EMPTY));
  const clues = { rows: picture.map(clueOf), columns: columns.map(clueOf) };
  return { ...clues, palette, title: "", author: "", copyright: "" };
}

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
 * Any picture that fits the clues wins.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export const isWon = (puzzle, marks) =>
  linesOf(puzzle).every((line) => lineMatches(puzzle, marks, line));
