// How much work a puzzle is, and where: for the win, and for a setter.

import { call } from "../solver/client.js";
import { text } from "../text/text.js";
import { useJob } from "../widgets/use-job.js";

/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Effort } from "../solver/protocol" */

/**
 * Null until it is known, and for a puzzle without exactly one solution.
 * @param {Puzzle | null} puzzle
 */
export const useEffort = (puzzle) =>
  useJob(
    async ({ signal }) => puzzle && call("effort", { puzzle }, { signal, background: true }),
    [puzzle],
  ).answer ?? null;

/** @param {Effort} effort */
export function describeEffort({ effort, by_lines, beyond, estimated }) {
  const t = text.value.tutor;
  const uses = beyond.map(({ technique, count }) => t.effort.used(t.techniques[technique], count));
  return t.effort.profile(effort, by_lines, uses, estimated);
}
