// Turns the solver's answer into the frames that the lab steps through.

/** @import { LineAnswer, PackingData, TryData } from "../../solver/protocol" */

/** @typedef {"left" | "right"} Side */
/** @typedef {Side | "overlap" | "exact"} LabStage */
/**
 * @typedef {{stage: Side, kind: "begin" | "end"} | {stage: Side, kind: "try", index: number}
 *   | {stage: "overlap" | "exact", kind: "result"}} Frame
 */

/** @type {LabStage[]} */
export const STAGES = ["left", "right", "overlap", "exact"];

export const GOES_BACK = 4;

/** @param {LineAnswer} answer @returns {Frame[]} */
export function framesOf(answer) {
  /** @param {Side} stage @returns {Frame[]} */
  const packing = (stage) => [
    { stage, kind: "begin" },
    ...answer[stage].trace.map((_, index) => /** @type {Frame} */ ({ stage, kind: "try", index })),
    { stage, kind: "end" },
  ];
  if (!answer.left.starts) return packing("left");
  return [
    ...packing("left"),
    ...packing("right"),
    { stage: "overlap", kind: "result" },
    { stage: "exact", kind: "result" },
  ];
}

/**
 * A block where a packing has it.
 * @typedef {object} Placed
 * @property {number} block
 * @property {number} start
 * @property {"settled" | "stays" | "breaks" | "abandoned"} state
 */

/**
 * The blocks on a packing's lane at a frame.
 * @param {LineAnswer} answer
 * @param {Side} side
 * @param {Frame} frame
 * @returns {Placed[]}
 */
export function blocksAt(answer, side, frame) {
  const packing = answer[side];
  if (STAGES.indexOf(frame.stage) < STAGES.indexOf(side)) return [];
  if (frame.stage === side && frame.kind === "begin") return [];
  if (frame.stage === side && frame.kind === "try") return blocksAtTry(packing, side, frame.index);
  if (packing.starts)
    return packing.starts.map((start, block) => ({ block, start, state: "settled" }));
  return packing.trace.length > 0 ? blocksAtTry(packing, side, packing.trace.length - 1) : [];
}

/** @param {PackingData} packing @param {Side} side @param {number} index @returns {Placed[]} */
function blocksAtTry({ trace }, side, index) {
  const [current, before] = [trace[index], trace[index - 1]];
  const latest = new Map(trace.slice(0, index).map(({ block, start }) => [block, start]));
  /** @type {Placed[]} */
  const placed = [...latest]
    .filter(([block]) => (side === "left" ? block < current.block : block > current.block))
    .map(([block, start]) => ({ block, start, state: "settled" }));
  placed.push({
    block: current.block,
    start: current.start,
    state: current.broke ? "breaks" : "stays",
  });
  if (before?.broke === GOES_BACK)
    placed.push({ block: before.block, start: before.start, state: "abandoned" });
  return placed;
}

/** @param {LineAnswer} answer @param {Frame} frame @returns {TryData | null} */
export const tryAt = (answer, frame) =>
  frame.kind === "try" ? answer[frame.stage].trace[frame.index] : null;
