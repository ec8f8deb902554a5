// What a player's strokes do to the marks.

import { blankMark, CROSS, isTrial, knownValue, markOf, optionsOf, TRIAL } from "./cell.js";
import { withChanges } from "./marks.js";
import { indexOf, indicesOf, linesTouching } from "./puzzle.js";
import { lockToAxis } from "./stroke.js";
import { lineMatches } from "./win.js";

/** @import { Marks } from "./cell.js" */
/** @import { Changes } from "./marks.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Intent, Stroke } from "./stroke.js" */

/** @typedef {"fill" | "cross" | "note"} Tool A note rules the chosen ink out of a cell. */
/** @typedef {{tool: Tool, ink: number, trial: boolean}} Pen */

/**
 * The first cell that can change decides whether the stroke paints or erases.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Stroke} stroke
 * @param {Pen} pen
 * @param {(index: number) => boolean} [isFixed] The stroke passes over these cells.
 * @returns {Changes}
 */
export function markStroke(puzzle, marks, stroke, pen, isFixed = () => false) {
  const indices = lockToAxis(stroke)
    .map((cell) => indexOf(puzzle, cell))
    .filter((index) => !isFixed(index));
  const first = optionsOf(marks[indices[0]] ?? 0);
  const blank = blankMark(puzzle.palette.length);
  const remark = ruleFor(actionOf(stroke.intent, pen.tool), markOf(pen.ink), first, blank);
  const changes = new Map();
  for (const index of indices) {
    const old = marks[index] ?? blank;
    // Dropping the trial must give back the position that it started from.
    if (pen.trial && !isTrial(old) && knownValue(old) !== null) continue;
    const mark = remark(optionsOf(old));
    if (mark === optionsOf(old)) continue;
    changes.set(index, pen.trial && mark !== blank ? mark | TRIAL : mark);
  }
  return changes;
}

/** @param {Intent} intent @param {Tool} tool @returns {Tool | "clear"} */
function actionOf(intent, tool) {
  if (intent === "tool") return tool;
  if (intent === "other") return tool === "cross" ? "fill" : "cross";
  return intent;
}

/**
 * @param {Tool | "clear"} action
 * @param {number} ink The chosen ink's mark.
 * @param {number} first The mark on which the stroke began.
 * @param {number} blank
 * @returns {(mark: number) => number}
 */
function ruleFor(action, ink, first, blank) {
  if (action === "clear") return () => blank;
  if (action === "note") {
    const restores = knownValue(first) === null && !(first & ink);
    return (mark) => (knownValue(mark) !== null ? mark : restores ? mark | ink : mark & ~ink);
  }
  const wanted = action === "fill" ? ink : CROSS;
  if (first === wanted) return (mark) => (mark === wanted ? blank : mark);
  // Other marks are safe from a drag, unless it began on one of their kind.
  return (mark) => (knownValue(mark) === null || mark === first ? wanted : mark);
}

/**
 * Adds crosses to the rest of each line that the changes have just completed.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Changes} changes
 * @param {boolean} trial
 * @returns {Changes}
 */
export function withAutoCrosses(puzzle, marks, changes, trial) {
  const after = withChanges(marks, changes);
  const all = new Map(changes);
  for (const line of linesTouching(puzzle, changes.keys())) {
    if (!lineMatches(puzzle, after, line) || lineMatches(puzzle, marks, line)) continue;
    for (const index of indicesOf(puzzle, line)) {
      if (knownValue(after[index] ?? 0) === null) all.set(index, trial ? CROSS | TRIAL : CROSS);
    }
  }
  return all;
}

/**
 * The player's marks with the solver's findings added. Marks that agree stay as they are.
 * @param {Puzzle} puzzle
 * @param {Marks} own
 * @param {Marks} found
 * @param {{isSolution: boolean, restsOnTrial: boolean}} kind A solution's blank cells are empty.
 *   What follows from trial marks is only a trial too.
 * @returns {Marks}
 */
export function withFindings(puzzle, own, found, { isSolution, restsOnTrial }) {
  const blank = blankMark(puzzle.palette.length);
  return own.map((mark, index) => {
    const finding = optionsOf(found[index]);
    const possible = isSolution && finding === blank ? CROSS : finding;
    const agrees = (optionsOf(mark) & ~possible) === 0;
    if (agrees || (finding === blank && mark & possible)) return mark;
    return restsOnTrial && finding !== blank ? finding | TRIAL : finding;
  });
}

/** @param {Marks} marks @returns {Changes} */
export function keepTrial(marks) {
  return new Map(trialIndices(marks).map((index) => [index, optionsOf(marks[index] ?? 0)]));
}

/**
 * Each trial cell goes back to the last firm mark that it held, which may be a colour note.
 * @param {Puzzle} puzzle
 * @param {import("./history.js").History} history
 * @returns {Changes}
 */
export function dropTrial(puzzle, { marks, moves, played }) {
  const blank = blankMark(puzzle.palette.length);
  const changes = new Map(trialIndices(marks).map((index) => [index, blank]));
  for (const [index, before] of moves.slice(0, played).flat()) {
    if (changes.has(index) && !isTrial(before)) changes.set(index, before);
  }
  return changes;
}

/** @param {Marks} marks */
const trialIndices = (marks) => [...marks.keys()].filter((index) => isTrial(marks[index] ?? 0));
