// Fetches a walkthrough batch by batch, so that the first steps can be shown at once.

import { call } from "../solver/client.js";
import { requestFor } from "./steps.js";

/** @import { Marks } from "../game/cell.js" */
/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { ToldHint, ToldStep, HintRequest } from "../solver/protocol" */

/**
 * @typedef {object} Walkthrough
 * @property {ToldStep[]} steps
 * @property {Exclude<ToldHint, ToldStep> | null} ending Null if there are more steps than these.
 */

/**
 * @param {Puzzle} puzzle
 * @param {Marks} from
 * @param {{signal: AbortSignal, onProgress?: (soFar: Walkthrough) => void, most?: number}} options
 * @returns {Promise<Walkthrough>}
 */
export async function walkThrough(puzzle, from, { signal, onProgress, most = Infinity }) {
  /** @type {Walkthrough} */
  const found = { steps: [], ending: null };
  /** @type {HintRequest} */
  let request = { ...requestFor(puzzle, from), near: null };
  while (!found.ending) {
    const { hints, marks, near } = await call("walkthrough", request, { signal });
    for (const hint of hints) {
      if (hint.kind !== "step") found.ending = hint;
      else if (found.steps.length < most) found.steps.push(hint);
      else return found;
    }
    request = { ...request, marks, near };
    onProgress?.(found);
  }
  return found;
}
