/** @import { FailedMessage } from "./protocol" */

/**
 * Why the solver is not running.
 * - missing: the host does not have one of its files.
 * - damaged: a file arrived cut short or altered.
 * - network: a file could not be fetched.
 * - blocked: the browser forbids workers or WebAssembly.
 * - crashed: it stopped, or fell silent.
 * @typedef {"missing" | "damaged" | "network" | "blocked" | "crashed"} FaultCause
 */

export class SolverFault extends Error {
  /**
   * @param {FaultCause} cause
   * @param {string} [file] the name of the file at fault, if one is
   */
  constructor(cause, file = "") {
    super(`the solver is unavailable: ${cause} ${file}`.trim());
    /** @override */
    this.cause = cause;
    this.file = file;
  }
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
