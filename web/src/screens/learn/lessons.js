// The lessons in order, and how a learner's marks are judged.

import { markOf } from "../../game/cell.js";
import { changesBetween, marksOfGrid, startingMarks } from "../../game/marks.js";
import { cellAt, puzzleOfPicture } from "../../game/puzzle.js";
import { isWon } from "../../game/win.js";
import generated from "../../generated/lessons.json";
import { changesFor } from "../../tutor/steps.js";

/** @import { Cell, Marks } from "../../game/cell.js" */
/** @import { Puzzle, Rows } from "../../game/puzzle.js" */
/** @import { ToldStep } from "../../solver/protocol" */

/** @typedef {"rules" | ToldStep["technique"]} LessonName */
/**
 * @typedef {object} Practice
 * @property {Puzzle} puzzle
 * @property {Marks} given
 * @property {ToldStep | null} step What there is to find; without one, the whole puzzle.
 * @property {readonly number[] | null} forced Each cell's options, once all is said. Without
 *   them, only the step's cells are judged, and the rest of the board is for trying things out.
 */
/** @typedef {{kind: "open" | "done"} | {kind: "wrong" | "unproved", cell: Cell}} Verdict */

export const CHAPTERS = /** @type {const} */ ([
  ["start", ["rules", "full-line", "empty-line", "finished-line"]],
  ["sliding", ["overlap", "out-of-reach", "gap-too-small"]],
  ["growing", ["anchored", "completed-block", "joining", "splitting"]],
  ["further", ["whichever-block", "every-placement", "missing-ink"]],
  [
    "supposing",
    ["contradiction", "edge-logic", "sliding", "two-way", "smile", "summing", "nested-cases"],
  ],
]);

/** @type {LessonName[]} */
export const LESSONS = CHAPTERS.flatMap(([, names]) => names);

const FIRST_PICTURE = ["..#..", ".###.", "#####", "..#..", "..#.."].map((row) =>
  Array.from(row, (symbol) => Number(symbol === "#")),
);

const WORKED =
  /** @type {Record<ToldStep["technique"], Omit<Practice, "given"> & {marks: Rows}>} */ (
    /** @type {unknown} */ (generated)
  );

/** @param {LessonName} name @returns {Practice} */
export function practiceOf(name) {
  if (name !== "rules") return { ...WORKED[name], given: marksOfGrid(WORKED[name].marks) };
  const puzzle = puzzleOfPicture(FIRST_PICTURE);
  const forced = FIRST_PICTURE.flat().map(markOf);
  return { puzzle, given: startingMarks(puzzle), step: null, forced };
}

/**
 * A mark that the line proves in some other way is welcome. A lucky guess is not.
 * @param {Practice} practice
 * @param {Marks} marks
 * @returns {Verdict}
 */
export function judge({ puzzle, given, step, forced }, marks) {
  const goal = changesFor(puzzle, given, step ? [step] : []);
  for (const [index, mark] of changesBetween(given, marks)) {
    const possible = forced?.[index] ?? goal.get(index);
    if (possible === undefined || (possible & ~mark) === 0) continue;
    return { kind: possible & mark ? "unproved" : "wrong", cell: cellAt(puzzle, index) };
  }
  const isDone = step
    ? [...goal].every(([index, wanted]) => (marks[index] & ~wanted) === 0)
    : isWon(puzzle, marks);
  return { kind: isDone ? "done" : "open" };
}
