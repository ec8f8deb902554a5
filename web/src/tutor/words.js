// The tutor's words in the language in force. English comes from Python with the facts, and any
// other language is worded here from those facts.

import { clueText } from "../game/clues.js";
import { clueAt } from "../game/puzzle.js";
import { describeReason } from "../text/failure.js";
import { text } from "../text/text.js";
import { beatsOf } from "./steps.js";

/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Impossible, Telling, ToldStep } from "../solver/protocol" */
/** @import { Beat } from "./steps.js" */

/** @param {Beat} beat @param {Puzzle} puzzle @returns {Telling} */
export const describeBeat = (beat, puzzle) => text.value.tutor.tell?.(beat, puzzle) ?? beat.english;

/**
 * A whole step in words, as for a worked solution: a paragraph for each beat.
 * @param {ToldStep} step
 * @param {Puzzle} puzzle
 */
export function describeStep(step, puzzle) {
  const t = text.value.tutor;
  const paragraphs = beatsOf(step).map((beat) => t.paragraph(describeBeat(beat, puzzle)));
  return { technique: t.techniques[step.technique], place: placeOf(step, puzzle), paragraphs };
}

/**
 * A link has the number that the board shows. One that leads up to a single line needs no marking.
 * @param {ToldStep} step
 * @param {Beat} beat
 */
export function titleOf({ technique, reason }, beat) {
  const t = text.value.tutor;
  if (beat.kind !== "link") return t.techniques[technique];
  return t.move(reason.kind === "one-line" ? t.inYourHead : t.techniques[technique], beat.number);
}

/**
 * Where a step starts: a line with its clue, or a cell.
 * @param {ToldStep} step
 * @param {Puzzle} puzzle
 */
export function placeOf({ focus }, puzzle) {
  const t = text.value.tutor;
  if (focus.kind === "cell") return t.cellHeading(focus);
  return t.lineHeading(focus, clueText(clueAt(puzzle, focus), puzzle.palette));
}

/** @param {Impossible} hint @param {Puzzle} puzzle */
export const describeImpossible = ({ reason }, { palette }) =>
  text.value.play.solve.none(describeReason(reason, palette));
