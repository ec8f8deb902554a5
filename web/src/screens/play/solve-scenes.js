// What the board and the status show of a solve, while it runs and when it ends.

import { EMPTY } from "../../game/cell.js";
import { changesBetween, marksOfGrid, marksOfPicture } from "../../game/marks.js";
import { cellAt } from "../../game/puzzle.js";
import { describeReason } from "../../text/failure.js";
import { text } from "../../text/text.js";

/** @import { Overlay } from "../../board/scene.js" */
/** @import { Marks } from "../../game/cell.js" */
/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { SolveAnswer, SolveProgress } from "../../solver/protocol" */
/** @import { Showing } from "../../widgets/stage.js" */

/**
 * What is proved is drawn as marks, and what is only likely as shades.
 * @param {Marks} given
 * @param {SolveProgress | null} progress
 * @returns {Showing}
 */
export function showProgress(given, progress) {
  const odds =
    progress?.solution?.map((row) =>
      row.map((value) => /** @type {const} */ ([value, value === EMPTY ? 0 : 100])),
    ) ?? progress?.odds;
  return {
    marks: progress?.proved ? marksOfGrid(progress.proved) : given,
    overlays: odds ? [{ kind: "odds", odds }] : [],
    reveal: "all",
  };
}

/**
 * Whether there is no solution whatever the marks.
 * @param {SolveAnswer} answer
 */
export const blamesClues = ({ reason }) =>
  reason?.kind === "totals-differ" || reason?.kind === "clue-too-long";

/**
 * @param {Puzzle} puzzle
 * @param {SolveAnswer} answer
 * @param {{shown: number, usesMarks: boolean, marks: Marks}} view `shown` picks the solution.
 * @returns {Showing}
 */
export function showAnswer(puzzle, answer, { shown, usesMarks, marks }) {
  const t = text.value.play.solve;
  const { verdict, reason } = answer;
  const solutions = answer.solutions.map((picture) => marksOfPicture(puzzle, picture));
  if (verdict === "unique") {
    return { status: usesMarks ? t.uniqueFromMarks : t.unique, marks: solutions[0], reveal: "all" };
  }
  if (verdict === "multiple") {
    const cells = [...changesBetween(solutions[0], solutions[1]).keys()].map((index) =>
      cellAt(puzzle, index),
    );
    /** @type {Overlay[]} */
    const overlays = [{ kind: "cells", style: "focus", cells }];
    return { status: t.multiple(cells.length), marks: solutions[shown], overlays, reveal: "all" };
  }
  if (!reason) return { status: t.stopped, marks };
  const why = describeReason(reason, puzzle.palette);
  return {
    status: usesMarks && !blamesClues(answer) ? t.noneFromMarks : t.none(why),
    overlays: "axis" in reason ? [{ kind: "line", line: reason, tone: "danger" }] : [],
    marks,
  };
}
