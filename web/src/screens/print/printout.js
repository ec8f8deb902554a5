import { useRef } from "preact/hooks";
import { startingMarks } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { call } from "../../solver/client.js";
import { walkThrough } from "../../tutor/walkthrough.js";
import { useJob } from "../../widgets/use-job.js";

/** @import { Puzzle, Rows } from "../../game/puzzle.js" */

/**
 * @typedef {object} Wishes
 * @property {boolean} marks
 * @property {boolean} split
 * @property {boolean} answer
 * @property {boolean} worked
 * @property {number} stepCount
 */

/** @typedef {ReturnType<typeof usePrintout>} Printout */

// Every step draws the whole grid, so a browser can lay out only so many.
const MOST_STEPS = 1000;
const MOST_CELLS_DRAWN = 2_000_000;

/**
 * Makes what the pages show. Each part is null until it is both wished for and ready.
 * @param {Puzzle} puzzle
 * @param {Rows | null} ownMarks
 * @param {Wishes} wishes
 */
export function usePrintout(puzzle, ownMarks, wishes) {
  const { split } = wishes;
  const marks = wishes.marks ? ownMarks : null;
  const pages = useJob(
    ({ signal }) => call("draw_pages", { puzzle, marks, picture: null, split }, { signal }),
    [puzzle, marks, split],
  );
  // The pages stay until their successors come, or the paper and its controls would jump about.
  const shown = useRef(pages.answer);
  shown.current = pages.answer ?? shown.current;
  const answer = useJob(
    async ({ signal }) => (wishes.answer ? drawAnswer(puzzle, signal) : null),
    [puzzle, wishes.answer],
  );
  const working = useJob(
    async ({ signal }) => (wishes.worked ? workOut(puzzle, wishes.stepCount, signal) : null),
    [puzzle, wishes.worked, wishes.stepCount],
  );
  const jobs = [pages, answer, working];
  const failed = jobs.filter(({ state }) => state === "failed");
  return {
    marks,
    pages: shown.current,
    answer: answer.answer,
    working: working.answer,
    isReady: jobs.every(({ state }) => state === "done"),
    error: failed[0]?.error,
    retry() {
      for (const job of failed) job.restart();
    },
  };
}

/** @param {Puzzle} puzzle @param {number} wanted How many steps. @param {AbortSignal} signal */
function workOut(puzzle, wanted, signal) {
  const drawable = Math.floor(MOST_CELLS_DRAWN / (widthOf(puzzle) * heightOf(puzzle)));
  const most = Math.min(wanted, MOST_STEPS, drawable);
  return walkThrough(puzzle, startingMarks(puzzle), { signal, most });
}

/** @param {Puzzle} puzzle @param {AbortSignal} signal */
async function drawAnswer(puzzle, signal) {
  const { verdict, solutions, reason } = await call("solve", { puzzle, grid: null }, { signal });
  const picture = solutions.at(0);
  const pages =
    picture &&
    (await call("draw_pages", { puzzle, marks: null, picture, split: false }, { signal }));
  return { isUnique: verdict === "unique", picture, reason, pages };
}
