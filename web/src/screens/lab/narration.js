import { blockLabel } from "../../board/scene.js";
import { text } from "../../text/text.js";
import { GOES_BACK } from "./frames.js";

/** @import { LineAnswer, PackingData, TryData } from "../../solver/protocol" */
/** @import { Frame, Side } from "./frames.js" */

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
