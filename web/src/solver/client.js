// The page's only way to Python. Every request settles, whatever becomes of the worker.

import { signal as createSignal } from "@preact/signals";
import { Connection } from "./connection.js";
import { SolverError } from "./errors.js";

/** @import { FaultCause, SolverFault } from "./errors.js" */
/** @import { Operations, Reply, StartMessage } from "./protocol" */

export { SolverError };

/**
 * `file` names the file at fault, and is empty when none is.
 * @typedef {{phase: "idle"} | {phase: "loading", fraction: number} | {phase: "ready"}
 *   | {phase: "failed", cause: FaultCause, file: string}} SolverState
 */

/**
 * @typedef {object} Pending
 * @property {StartMessage} start
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {((progress: any) => void) | undefined} onProgress
 * @property {AbortSignal | undefined} signal
 * @property {() => void} cancel
 */

// How long a cancelled request waits for its last progress.
const CANCEL_MILLISECONDS = 1000;

export const solverState = createSignal(/** @type {SolverState} */ ({ phase: "idle" }));

/** @type {Map<number, Pending>} */
const pending = new Map();
/** @type {Connection | undefined} */
let connection;
let lastId = 0;

/** Loads the solver unless it is loading or loaded. After a failure, this is the retry. */
export function startSolver() {
  const state = solverState.peek();
  if (state.phase === "loading" || state.phase === "ready") return;
  const isWaiting = () => pending.size > 0;
  connection = new Connection({ onDownload, onReady, onReply, onFault, isWaiting });
  solverState.value = { phase: "loading", fraction: 0 };
  connection.open({ afresh: state.phase === "failed" && state.cause !== "crashed" });
}

/**
 * Runs one of `nonogram/_bridge/operations`. Rejects with a `SolverError`, or with an "AbortError"
 * once cancelled. A background request waits for the others, and does not retry a failed solver.
 *
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Operations[Name]["request"]} request
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {(progress: Operations[Name]["progress"]) => void} [options.onProgress]
 * @param {boolean} [options.background]
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export function call(operation, request, { signal, onProgress, background = false } = {}) {
  return new Promise((resolve, reject) => {
    const state = solverState.peek();
    if (signal?.aborted) throw cancellation();
    if (background && state.phase === "failed") throw unavailable(state.cause);

    const id = ++lastId;
    /** @type {StartMessage} */
    const start = { kind: "start", id, operation, request, background, watched: !!onProgress };
    const cancel = () => requestCancel(id);
    if (state.phase === "ready") connection?.send(start);
    pending.set(id, { start, resolve, reject, onProgress, signal, cancel });
    signal?.addEventListener("abort", cancel);
    startSolver();
  });
}

/** @param {number} id */
function requestCancel(id) {
  if (solverState.peek().phase === "ready") {
    connection?.send({ kind: "cancel", id });
    setTimeout(() => settle(id, cancellation()), CANCEL_MILLISECONDS);
  } else {
    settle(id, cancellation());
  }
}

/**
 * A request that was cancelled never gives an answer, even one that was already on its way.
 * @param {number} id
 * @param {Error | {answer: unknown}} outcome
 */
function settle(id, outcome) {
  const request = pending.get(id);
  if (!request) return;
  pending.delete(id);
  request.signal?.removeEventListener("abort", request.cancel);
  if (request.signal?.aborted) request.reject(cancellation());
  else if (outcome instanceof Error) request.reject(outcome);
  else request.resolve(outcome.answer);
}

/** @param {number} exactFraction */
function onDownload(exactFraction) {
  const state = solverState.peek();
  const fraction = Math.floor(100 * exactFraction) / 100;
  if (state.phase === "loading" && fraction > state.fraction) {
    solverState.value = { phase: "loading", fraction };
  }
}

function onReady() {
  for (const { start } of pending.values()) connection?.send(start);
  solverState.value = { phase: "ready" };
}

/** @param {Reply} reply */
function onReply(reply) {
  if (reply.kind === "progress") pending.get(reply.id)?.onProgress?.(reply.progress);
  else if (reply.kind === "done") settle(reply.id, reply);
  else settle(reply.id, reply.kind === "failed" ? new SolverError(reply) : cancellation());
}

/** @param {SolverFault} fault */
function onFault({ cause, file }) {
  for (const id of [...pending.keys()]) settle(id, unavailable(cause));
  solverState.value = { phase: "failed", cause, file };
}

function cancellation() {
  return new DOMException("The request was cancelled.", "AbortError");
}

/** @param {FaultCause} cause */
function unavailable(cause) {
  const message = `the solver is unavailable (${cause})`;
  return new SolverError({ code: "solver-unavailable", parameters: {}, place: null, message });
}
