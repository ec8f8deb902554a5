import { useEffect, useMemo, useState } from "preact/hooks";
import { solverState } from "../solver/client.js";
import { lacksSolver } from "../solver/errors.js";
import { text } from "../text/text.js";

/**
 * @template Answer, Progress
 * @typedef {object} Job
 * @property {"running" | "done" | "failed" | "stopped"} state
 * @property {Answer | null} answer
 * @property {Progress | null} progress The latest; it outlasts a stop.
 * @property {number | null} download How much of the extras that it needs has arrived, up to 1.
 * @property {unknown} error
 * @property {() => void} stop
 * @property {() => void} restart
 */

/**
 * Runs asynchronous work, such as a solver `call`, afresh whenever the inputs change. The job before
 * is cancelled, and nothing that it says afterwards is shown: an answer always belongs to the inputs.
 * @template Answer
 * @template [Progress=never]
 * @param {(options: {signal: AbortSignal, onProgress: (progress: Progress) => void,
 *   onDownload: (fraction: number) => void}) => Promise<Answer>} work
 * @param {readonly unknown[]} inputs
 * @returns {Job<Answer, Progress>}
 */
export function useJob(work, inputs) {
  const [attempt, setAttempt] = useState(0);
  const [, setRevision] = useState(0);
  const run = useMemo(() => {
    const controller = new AbortController();
    /** @type {Job<Answer, Progress>} */
    const job = {
      ...{ state: "running", answer: null, progress: null, download: null, error: null },
      stop: () => controller.abort(),
      restart: () => setAttempt((count) => count + 1),
    };
    return { controller, job, work };
  }, [...inputs, attempt]);

  useEffect(() => {
    const { signal } = run.controller;
    /** @param {Partial<Job<Answer, Progress>>} news */
    function tell(news) {
      run.job = { ...run.job, ...news };
      setRevision((count) => count + 1);
    }
    const onProgress = (/** @type {Progress} */ progress) => tell({ progress });
    run.work({ signal, onProgress, onDownload: (download) => tell({ download }) }).then(
      (answer) => tell({ state: "done", answer }),
      (error) => tell(signal.aborted ? { state: "stopped" } : { state: "failed", error }),
    );
    return () => run.controller.abort();
  }, [run]);

  // Work that failed for want of the solver is taken up again, wherever the retry was asked for.
  const { error, restart } = run.job;
  const awaitsSolver = lacksSolver(error);
  useEffect(() => {
    if (!awaitsSolver) return;
    return solverState.subscribe(({ phase }) => phase === "ready" && restart());
  }, [awaitsSolver, run]);

  return run.job;
}

/**
 * What to say while waiting for the solver: how far its download or the job's own is, or else the
 * words given.
 * @param {string} working
 * @param {number | null} [download] A job's.
 */
export function waitingText(working, download = null) {
  const [state, t] = [solverState.value, text.value.app];
  if (state.phase === "loading") return t.solver.loading(Math.round(100 * state.fraction));
  return download !== null && download < 1 ? t.downloading(Math.round(100 * download)) : working;
}
