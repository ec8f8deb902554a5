// The page's only way to Python. Every request settles, whatever becomes of the worker.

import { signal as createSignal } from "@preact/signals";
import { Connection } from "./connection.js";
import { cancellation, SolverError } from "./errors.js";
import { extrasFor, loadExtras } from "./extras.js";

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
 * @property {Map<string, ArrayBuffer> | null} extras to send ahead of it; null until they arrive
 * @property {boolean} isSent
 * @property {AbortController} ended
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {((progress: any) => void) | undefined} onProgress
 * @property {AbortSignal | undefined} signal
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
  const isWaiting = () => [...pending.values()].some(({ isSent }) => isSent);
  connection = new Connection({ onDownload: onLoading, onReady, onReply, onFault, isWaiting });
  solverState.value = { phase: "loading", fraction: 0 };
  connection.open({ afresh: state.phase === "failed" && state.cause !== "crashed" });
}

/**
 * Runs one of `nonogram/_bridge/operations`, first fetching any extras that it needs. Rejects with a
 * `SolverError`, a `DownloadError` for an extra, or an "AbortError" once cancelled. A background
 * request waits for the others, and does not retry a failed solver.
 *
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Operations[Name]["request"]} request
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {(progress: Operations[Name]["progress"]) => void} [options.onProgress]
 * @param {(fraction: number) => void} [options.onDownload] of its extras, up to 1
 * @param {boolean} [options.background]
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export function call(operation, request, options = {}) {
  const { signal, onProgress, onDownload, background = false } = options;
  return new Promise((resolve, reject) => {
    const state = solverState.peek();
    if (signal?.aborted) throw cancellation();
    if (background && state.phase === "failed") throw unavailable(state.cause);

    const id = ++lastId;
    /** @type {StartMessage} */
    const start = { kind: "start", id, operation, request, background, watched: !!onProgress };
    const ended = new AbortController();
    startSolver();
    const lacking = extrasFor(operation, request).filter((name) => !connection?.has(name));
    const extras = lacking.length > 0 ? null : new Map();
    /** @type {Pending} */
    const job = { start, extras, isSent: false, ended, resolve, reject, onProgress, signal };
    pending.set(id, job);
    signal?.addEventListener("abort", () => requestCancel(id), { signal: ended.signal });
    if (extras) return sendWaiting();
    loadExtras(lacking, { signal: ended.signal, onDownload })
      .then((arrived) => {
        job.extras = arrived;
        sendWaiting();
      })
      .catch((error) => settle(id, error));
  });
}

function sendWaiting() {
  if (solverState.peek().phase !== "ready") return;
  for (const job of pending.values()) {
    if (job.isSent || !job.extras) continue;
    connection?.install(job.extras);
    connection?.send(job.start);
    job.isSent = true;
  }
}

/** @param {number} id */
function requestCancel(id) {
  if (pending.get(id)?.isSent) {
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
  request.ended.abort();
  if (request.signal?.aborted) request.reject(cancellation());
  else if (outcome instanceof Error) request.reject(outcome);
  else request.resolve(outcome.answer);
}

/** @param {number} exactFraction */
function onLoading(exactFraction) {
  const state = solverState.peek();
  const fraction = Math.floor(100 * exactFraction) / 100;
  if (state.phase === "loading" && fraction > state.fraction) {
    solverState.value = { phase: "loading", fraction };
  }
}

function onReady() {
  solverState.value = { phase: "ready" };
  sendWaiting();
}

/** @param {Reply} reply */
function onReply(reply) {
  if (reply.kind === "progress") pending.get(reply.id)?.onProgress?.(reply.progress);
  else if (reply.kind === "done") settle(reply.id, reply);
  else settle(reply.id, reply.kind === "failed" ? new SolverError(reply) : cancellation());
}

/** @param {SolverFault} fault */
function onFault({ cause, file = "" }) {
  for (const id of [...pending.keys()]) settle(id, unavailable(cause));
  solverState.value = { phase: "failed", cause, file };
}

/** @param {FaultCause} cause */
function unavailable(cause) {
  const message = `the solver is unavailable (${cause})`;
  return new SolverError({ code: "solver-unavailable", parameters: {}, place: null, message });
}
