import { LinkError } from "../sharing/links.js";
import { DownloadError, SolverError } from "../solver/errors.js";
import { text } from "./text.js";

/**
 * A sentence for anything that was thrown.
 * @param {unknown} error
 */
export function describeFailure(error) {
  const t = text.value.failures;
  if (error instanceof LinkError) return t.link[error.code];
  if (error instanceof DownloadError) return t.download[error.cause](error.file);
  if (error instanceof SolverError && error.code === "solver-unavailable") return t.unavailable;
  if (error instanceof SolverError && error.code !== "internal") return t.refusal(error);
  return t.internal(error instanceof Error ? error.message : String(error));
}
