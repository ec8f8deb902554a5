// Sentences for what went wrong: an error, or a puzzle without a solution.

import { LinkError } from "../sharing/links.js";
import { DownloadError, lacksSolver, SolverError } from "../solver/errors.js";
import { text } from "./text.js";

/**
 * A sentence for anything that was thrown.
 * @param {unknown} error
 */
export function describeFailure(error) {
  const t = text.value.failures;
  if (error instanceof LinkError) return t.link[error.code];
  if (error instanceof DownloadError) return t.download[error.cause](error.file);
  if (lacksSolver(error)) return t.unavailable;
  if (error instanceof SolverError && error.code !== "internal") return t.refusal(error);
  return t.internal(error instanceof Error ? error.message : String(error));
}

/**
 * Why a puzzle has no solution, as a sentence.
 * @param {NonNullable<import("../solver/protocol").SolveAnswer["reason"]>} reason
 * @param {import("../game/puzzle.js").Palette} palette
 */
export function describeReason(reason, palette) {
  const letter = "ink" in reason && palette.length > 1 ? palette[reason.ink - 1].letter : "";
  return text.value.play.solve.reason(reason, letter);
}
