// A hint, in stages: where to look, why, and then the marks.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { gridOf } from "../game/marks.js";
import { call } from "../solver/client.js";
import { text } from "../text/text.js";
import { useJob } from "../widgets/use-job.js";
import { CardView } from "./card-view.jsx";
import { beatCard, endCard, waitingCard } from "./cards.js";
import { carryOut, progressOf } from "./following.js";
import { pointAt } from "./overlays.js";
import { beatsOfStep, cellsOf, remainderOf, startOf } from "./steps.js";
import { useMistake } from "./use-mistake.js";
import { usePage } from "./use-page.js";
import { placeOf } from "./words.js";

/** @import { Step } from "../solver/protocol" */
/** @import { Session } from "../screens/play/session.js" */
/** @import { AidProps } from "../widgets/stage.js" */
/** @import { Card } from "./cards.js" */

/** @param {AidProps} props */
export function HintPanel({ session, stage, presses, close }) {
  const t = text.value.tutor;
  const { job, hint, isDone, askAgain } = useHint(session, close);
  const [page, turnTo] = usePage(hint);
  const mistakeCard = useMistake(session, hint?.kind === "mistake" ? hint : null);

  /** @returns {Card} */
  function currentCard() {
    if (!hint) return waitingCard(job, t.hint.thinking);
    if (hint.kind === "mistake") return mistakeCard ?? {};
    if (hint.kind !== "step") return endCard(hint, session);
    if (isDone) return { title: t.hint.done, onward: { label: t.hint.another, onClick: askAgain } };
    if (page > 0) return whyCard(hint, session, page, turnTo);
    return { ...whereCard(hint), onward: { label: t.why, onClick: () => turnTo(1) } };
  }

  return <CardView stage={stage} presses={presses} card={currentCard()} />;
}

/**
 * A step stays while the player carries it out, and any other move asks afresh.
 * @param {Session} session
 * @param {() => void} onPlayingOn Called at a move after the step is done.
 */
function useHint(session, onPlayingOn) {
  const { puzzle } = session;
  const marks = session.marks.value;
  const [asked, setAsked] = useState(marks);
  const { lastCell } = session;
  const near = lastCell && /** @type {const} */ ([lastCell.row, lastCell.column]);
  const job = useJob(
    ({ signal }) => call("hint", { puzzle, marks: gridOf(puzzle, asked), near }, { signal }),
    [asked],
  );
  const { answer } = job;
  const progress = useMemo(() => {
    if (answer?.kind === "step") return progressOf(puzzle, answer, asked, marks);
    return marks === asked ? "open" : "overtaken";
  }, [puzzle, answer, asked, marks]);

  const wasDone = useRef(false);
  useLayoutEffect(() => {
    if (progress === "overtaken") setAsked(marks);
    if (progress === "done" && wasDone.current) onPlayingOn();
    wasDone.current = progress === "done";
  }, [progress, marks]);

  const hint = progress === "overtaken" ? null : answer;
  return { job, hint, isDone: progress === "done", askAgain: () => setAsked(marks) };
}

/** @param {Step} step @returns {Card} */
function whereCard({ reason }) {
  const t = text.value.tutor.hint;
  if (reason.kind === "one-line") {
    return {
      title: t.lookAtLine(reason),
      why: t.tryFirst(reason),
      overlays: [{ kind: "line", line: reason }],
      reveal: { [reason.axis]: reason.position },
    };
  }
  const cell = startOf(reason);
  const words = { title: t.lookAtCell(cell), why: t.beyond[reason.kind] };
  return { ...words, overlays: [pointAt("doubt", [cell])], reveal: cell };
}

/**
 * @param {Step} step
 * @param {Session} session
 * @param {number} page The beat to show, from 1.
 * @param {(page: number) => void} turnTo
 * @returns {Card}
 */
function whyCard(step, session, page, turnTo) {
  const t = text.value.tutor;
  const { puzzle } = session;
  const marks = session.marks.value;
  const beats = beatsOfStep(step);
  const beat = beats[page - 1];
  const card = {
    ...beatCard(beat, puzzle),
    title: t.techniques[step.technique],
    aside: beats.length > 1 ? t.part(page, beats.length) : placeOf(step, puzzle),
    back: () => turnTo(page - 1),
  };
  if (!("step" in beat)) {
    return {
      ...card,
      others: [{ label: t.hint.skip, onClick: () => turnTo(beats.length) }],
      onward: { label: t.next, onClick: () => turnTo(page + 1) },
    };
  }
  function apply() {
    const cells = cellsOf(step);
    session.lastCell = cells[cells.length >> 1];
    carryOut(session, marks, [step]);
  }
  // The words stay whole, and the board shows only what is left to mark.
  const { overlays, reveal } = beatCard(
    { ...beat, step: remainderOf(puzzle, marks, step) },
    puzzle,
  );
  return { ...card, overlays, reveal, onward: { label: t.hint.apply, onClick: apply } };
}
