// What the solver makes of the drawing, and what of that the setter has asked to see.

import { useEffect, useRef, useState } from "preact/hooks";
import { call, solverState } from "../../solver/client.js";
import { useJob } from "../../widgets/use-job.js";
import { isEmpty, sizeOf } from "./transforms.js";

/** @import { Rows } from "../../game/puzzle.js" */
/** @import { AssessAnswer, RepairRequest } from "../../solver/protocol" */
/** @import { Artwork, Edit } from "./transforms.js" */

/** @typedef {"doubt" | "stall" | "none"} Marking */
/**
 * Shown in the drawing's place, until it is dismissed or the drawing changes.
 * @typedef {{kind: "second"} | {kind: "edit", edit: Edit}
 *   | {kind: "repair", goal: RepairRequest["goal"]}} Preview
 */
/** @typedef {ReturnType<typeof useReview>} Review */

// Most verdicts come sooner than this, and then nothing blinks between strokes.
const LINGER_MILLISECONDS = 250;

/** @param {Artwork} artwork */
export function useReview(artwork) {
  const { picture, palette } = artwork;
  const [marking, setMarking] = useState(/** @type {Marking} */ ("doubt"));
  const [asked, setAsked] = useState(/** @type {{of: Rows, preview: Preview} | null} */ (null));
  const isBlank = isEmpty(picture);
  // The inks' colours make no difference to the solver; its coming back after a failure does.
  const inputs = [picture, palette.length, solverState.value.phase === "failed"];

  /** @type {import("../../widgets/use-job.js").Job<AssessAnswer | null, AssessAnswer>} */
  const assessment = useJob(
    async (options) => (isBlank ? null : call("assess", artwork, { ...options, background: true })),
    inputs,
  );
  const latest = assessment.answer ?? assessment.progress;
  const lingering = useLingering(latest, picture);
  const findings = isBlank ? null : (latest ?? lingering);

  const wantsAdvice = !!latest && latest.verdict !== "undecided" && latest.stalled.length > 0;
  const advice = useJob(
    async ({ signal }) =>
      wantsAdvice ? call("suggest_edits", artwork, { signal, background: true }) : null,
    [...inputs, wantsAdvice],
  );

  const preview = asked?.of === picture ? asked.preview : null;
  // Forgotten, or an undo would bring it back.
  useEffect(() => setAsked((old) => (old?.of === picture ? old : null)), [picture]);
  const goal = preview?.kind === "repair" && preview.goal;
  const repair = useJob(
    async ({ signal }) => (goal ? call("repair", { ...artwork, goal }, { signal }) : null),
    [picture, goal],
  );

  return {
    ...{ isBlank, findings, marking, setMarking, preview, repair },
    /** While this is false, `findings` may be those of the stroke before. */
    isCurrent: isBlank || !!latest || !lingering,
    failure: assessment.error,
    suggestions: advice.answer?.suggestions ?? [],
    /** @type {readonly Edit[] | null} What the preview would change. */
    proposal: preview?.kind === "edit" ? [preview.edit] : (repair.answer?.edits ?? null),
    /** @param {Preview | null} wanted */
    show: (wanted) => setAsked(wanted && { of: picture, preview: wanted }),
  };
}

/**
 * The findings on the picture before, for a moment, if it had the same size.
 * @param {AssessAnswer | null} latest
 * @param {Rows} picture
 */
function useLingering(latest, picture) {
  const { width, height } = sizeOf(picture);
  const size = `${width}x${height}`;
  const last = useRef(/** @type {{findings: AssessAnswer, size: string} | null} */ (null));
  const [, setExpiries] = useState(0);
  if (latest) last.current = { findings: latest, size };
  useEffect(() => {
    if (latest) return;
    const timer = setTimeout(() => {
      last.current = null;
      setExpiries((count) => count + 1);
    }, LINGER_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [latest]);
  return last.current?.size === size ? last.current.findings : null;
}
