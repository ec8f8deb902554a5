import { blankMarks, gridOf } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { call } from "../../solver/client.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Hint, Step, WalkthroughRequest } from "../../solver/protocol" */

/**
 * @typedef {object} Working
 * @property {Step[]} steps
 * @property {Exclude<Hint, Step> | null} ending Null if there are more steps than these.
 */

// Every step draws the whole grid, so a browser can lay out only so many.
const MOST_STEPS = 1000;
const MOST_CELLS_DRAWN = 2_000_000;

/**
 * The walkthrough from a blank grid.
 * @param {Puzzle} puzzle
 * @param {number} wanted How many steps.
 * @param {AbortSignal} signal
 * @returns {Promise<Working>}
 */
export async function workOut(puzzle, wanted, signal) {
  const drawable = Math.floor(MOST_CELLS_DRAWN / (widthOf(puzzle) * heightOf(puzzle)));
  const most = Math.min(wanted, MOST_STEPS, drawable);
  /** @type {Step[]} */
  const steps = [];
  /** @type {WalkthroughRequest} */
  let request = { puzzle, marks: gridOf(puzzle, blankMarks(puzzle)), near: null };
  for (;;) {
    const { hints, marks, near } = await call("walkthrough", request, { signal });
    for (const hint of hints) {
      if (hint.kind !== "step") return { steps, ending: hint };
      if (steps.length === most) return { steps, ending: null };
      steps.push(hint);
    }
    request = { puzzle, marks, near };
  }
}
