/** @import { FailedMessage } from "./protocol" */

/**
 * Why a file did not arrive.
 * - missing: the host does not have it.
 * - damaged: it arrived cut short or altered.
 * - network: it could not be fetched.
 * @typedef {"missing" | "damaged" | "network"} DownloadCause
 */

/**
 * Why the solver is not running: one of its files did not arrive, or else
 * - blocked: the browser forbids workers or WebAssembly.
 * - crashed: it stopped, or fell silent.
 * @typedef {DownloadCause | "blocked" | "crashed"} FaultCause
 * @typedef {{cause: FaultCause, file?: string}} SolverFault
 */

export class DownloadError extends Error {
  /** @param {DownloadCause} cause @param {string} file */
  constructor(cause, file) {
    super(`${file} could not be loaded (${cause})`);
    this.name = "DownloadError";
    /** @override */
    this.cause = cause;
    this.file = file;
  }
}

export function cancellation() {
  return new DOMException("The request was cancelled.", "AbortError");
}

/** A failed request. Its code is one of Python's, or "internal", or "solver-unavailable". */
export class SolverError extends Error {
  /** @param {Omit<FailedMessage, "kind" | "id">} failure */
  constructor({ code, parameters, place, message }) {
    super(message);
    this.name = "SolverError";
    this.code = code;
    this.parameters = parameters;
    this.place = place;
  }
}

/** Whether a request failed because the solver is not running. @param {unknown} error */
export const lacksSolver = (error) =>
  error instanceof SolverError && error.code === "solver-unavailable";
