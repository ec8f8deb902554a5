// Fetches a whole walkthrough, batch by batch, so that the first steps can play at once.

import { beatsOfStep } from "../../../game/reasoning.js";
import { call } from "../../../solver/client.js";

/** @import { Beat } from "../../../game/reasoning.js" */
/** @import { Operations, Step, WalkthroughRequest } from "../../../solver/protocol" */

/** @typedef {{beat: Beat, step: number}} Frame `step` is an index into the steps. */
/** @typedef {Exclude<Operations["hint"]["answer"], Step>} Ending */
/** @typedef {{steps: Step[], frames: Frame[], ending: Ending | null}} Walk */

/**
 * @param {WalkthroughRequest} start
 * @param {{signal: AbortSignal, onProgress: (walk: Walk) => void}} options
 * @returns {Promise<Walk>}
 */
export async function walkThrough(start, { signal, onProgress }) {
  /** @type {Walk} */
  const walk = { steps: [], frames: [], ending: null };
  for (let request = start; !walk.ending; ) {
    const { hints, marks, near } = await call("walkthrough", request, { signal });
    for (const hint of hints) {
      if (hint.kind === "step") {
        const step = walk.steps.push(hint) - 1;
        walk.frames.push(...beatsOfStep(hint).map((beat) => ({ beat, step })));
      } else {
        walk.ending = hint;
      }
    }
    request = { ...request, marks, near };
    onProgress(walk);
  }
  return walk;
}
