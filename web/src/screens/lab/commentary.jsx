// Beside the diagram: the five conditions, and the latest tries.

import { Undo2 } from "lucide";
import { blockLabel } from "../../board/scene.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { GOES_BACK } from "./frames.js";

/** @import { LineAnswer, PackingData, TryData } from "../../solver/protocol" */
/** @import { Frame, Side } from "./frames.js" */

const TRIES_SHOWN = 12;

/** @param {{side: Side, broken: number | null, inColour: boolean}} props */
export function Conditions({ side, broken, inColour }) {
  const t = text.value.lab;
  return (
    <section class="card lab-conditions">
      <h2>{t.conditionsTitle}</h2>
      <ol>
        {t.conditions[side].map((condition, index) => (
          <li key={index} aria-current={broken === index + 1}>
            {condition}
            {broken === index + 1 && <span class="visually-hidden"> ({t.broken})</span>}
          </li>
        ))}
      </ol>
      {inColour && <p class="muted">{t.inColour}</p>}
    </section>
  );
}

/** @param {{side: Side, run: {answer: LineAnswer, frame: Frame} | null}} props */
export function Tries({ side, run }) {
  const t = text.value.lab;
  const trace = run?.answer[side].trace ?? [];
  const count =
    run?.frame.kind === "try"
      ? run.frame.index + 1
      : run?.frame.kind === "begin"
        ? 0
        : trace.length;
  const first = Math.max(0, count - TRIES_SHOWN);
  return (
    <section class="card lab-tries">
      <h2>{t.triesTitle}</h2>
      {count === 0 && <p class="muted">{t.noTries}</p>}
      <ol start={first + 1}>
        {trace.slice(first, count).map((attempt, index) => (
          <li key={first + index}>
            {t.tried(tell(side, attempt))}
            <span class={attempt.broke ? "error" : ""}>
              {attempt.broke === GOES_BACK && <Icon shape={Undo2} />}
              {attempt.broke ? t.breaks(attempt.broke) : t.stays}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** @param {Side} side @param {TryData} attempt */
export const tell = (side, { block, start, cell }) => ({
  side,
  block: blockLabel(block),
  start: start + 1,
  cell: (cell ?? 0) + 1,
  previous: blockLabel(side === "left" ? block - 1 : block + 1),
});

/**
 * What happens in a frame, in words.
 * @param {readonly number[]} cells
 * @param {LineAnswer} answer
 * @param {Frame} frame
 */
export function narrate(cells, answer, frame) {
  const t = text.value.lab;
  if (frame.kind === "result") {
    const { overlap, forced } = answer;
    const [before, after] = frame.stage === "overlap" ? [cells, overlap] : [overlap, forced];
    return t[frame.stage](after?.filter((options, at) => options !== before?.[at]).length ?? 0);
  }
  if (frame.kind === "begin") return t.begin[frame.stage];
  const packing = answer[frame.stage];
  if (frame.kind !== "try") return narrateEnd(frame.stage, packing);
  const attempt = packing.trace[frame.index];
  const told = tell(frame.stage, attempt);
  const outcome = attempt.broke ? t.breaking[attempt.broke - 1](told) : t.staying(told);
  return packing.trace[frame.index - 1]?.broke === GOES_BACK
    ? `${t.wentBack(told)} ${outcome}`
    : outcome;
}

/** @param {Side} side @param {PackingData} packing */
function narrateEnd(side, { starts, trace, try_count: tries, overrun }) {
  const t = text.value.lab;
  const failure = overrun === null ? t.noPlacement : t.overran(blockLabel(overrun));
  const outcome = starts ? t.packed(side, tries) : failure;
  return tries > trace.length ? `${outcome} ${t.skipped(tries - trace.length)}` : outcome;
}
