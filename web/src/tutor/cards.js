// A card is one state of the tutor's panel: its words, its drawing and its buttons.

import { useState } from "preact/hooks";
import { gridOf } from "../game/marks.js";
import { goToPuzzle } from "../sharing/routes.js";
import { describeFailure } from "../text/failure.js";
import { text } from "../text/text.js";
import { waitingText } from "../widgets/use-job.js";
import { crosshair, overlaysOf, subjectOf } from "./overlays.js";
import { describeBeat, describeImpossible } from "./words.js";

/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Beat } from "./steps.js" */
/** @import { Choice, Impossible, Solved } from "../solver/protocol" */
/** @import { ButtonProps } from "../widgets/button.jsx" */
/** @import { Words } from "./telling.jsx" */
/** @import { Job } from "../widgets/use-job.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Showing } from "../widgets/stage.js" */

/**
 * `onward` is the main button, for which the toolbar's button and its key also stand.
 * @typedef {Words & Pick<Showing, "overlays" | "reveal">
 *   & {onward?: ButtonProps, back?: () => void, others?: ButtonProps[]}} Card
 */

/** @param {Beat} beat @param {Puzzle} puzzle @returns {Card} */
export const beatCard = (beat, puzzle) => ({
  ...describeBeat(beat, puzzle),
  overlays: overlaysOf(beat),
  reveal: subjectOf(beat, puzzle),
});

/**
 * @param {Job<unknown, unknown>} job
 * @param {string} working
 * @param {() => void} cancel
 * @returns {Card}
 */
export function waitingCard({ state, error, restart }, working, cancel) {
  if (state !== "failed") {
    const others = [{ label: text.value.app.cancel, class: "tutor-if-slow", onClick: cancel }];
    return { why: waitingText(working), isWorking: true, others };
  }
  return { why: describeFailure(error), onward: { label: text.value.app.retry, onClick: restart } };
}

/**
 * For when there is no step to take.
 * @param {Solved | Choice | Impossible} hint
 * @param {Session} session
 * @returns {Card}
 */
export function endCard(hint, { puzzle, marks }) {
  const t = text.value;
  if (hint.kind === "solved") return { title: t.tutor.solved };
  if (hint.kind === "choice") {
    const cell = { row: hint.cell[0], column: hint.cell[1] };
    return { why: t.tutor.choice(cell), overlays: crosshair(cell), reveal: cell };
  }
  const { reason } = hint;
  const correct = () => goToPuzzle("enter", puzzle, gridOf(puzzle, marks.value));
  return {
    why: describeImpossible(hint, puzzle),
    overlays: "axis" in reason ? [{ kind: "line", line: reason, tone: "danger" }] : [],
    others: [{ label: t.play.menu.correct, onClick: correct }],
  };
}

/**
 * How far the reader has got through an explanation. A new subject starts again from 0.
 * @param {unknown} subject
 * @returns {[page: number, turnTo: (page: number) => void]}
 */
export function usePage(subject) {
  const [place, setPlace] = useState({ subject, page: 0 });
  return [place.subject === subject ? place.page : 0, (page) => setPlace({ subject, page })];
}
