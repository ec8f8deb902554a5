// Messages that concern the whole app: passing ones, and banners for trouble that lasts.

import { signal } from "@preact/signals";
import { applyUpdate, offlineState } from "../offline/updates.js";
import { isEmbedded } from "../sharing/routes.js";
import { solverState, startSolver } from "../solver/client.js";
import { storageTrouble } from "../storage/database.js";
import { text } from "../text/text.js";
import { Banner } from "./banner.jsx";
import { Button } from "./button.jsx";
import "./notices.css";
import { ReadingNotes } from "./open/reading-notes.jsx";
import { exportSaves } from "./settings-dialog.jsx";

const TOAST_MILLISECONDS = 5000;

const toast = signal("");
const problem = signal("");
let toastTimer = 0;

/**
 * Says something that needs no answer, for a few seconds.
 * @param {string} message
 */
export function notify(message) {
  toast.value = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toast.value = "";
  }, TOAST_MILLISECONDS);
}

/**
 * Reports a problem until it is dismissed or another screen opens. "" takes it down.
 * @param {string} message
 */
export function warn(message) {
  problem.value = message;
}

solverState.subscribe(({ phase }) => {
  if (phase === "ready" && problem.peek() === text.peek().failures.unavailable) warn("");
});

/** @param {{solverFailure?: string}} props Words in place of the usual ones. */
export function Notices({ solverFailure }) {
  const t = text.value.app;
  const [solver, storage] = [solverState.value, storageTrouble.value];
  return (
    <>
      {problem.value && (
        <Banner key={problem.value} message={problem.value} onDismiss={() => warn("")} />
      )}
      <ReadingNotes />
      {solver.phase === "failed" && (
        <Banner
          message={
            solverFailure ??
            `${t.solver.failed[solver.cause](solver.file)} ${t.solver.marksAreSafe}`
          }
        >
          <Button label={t.retry} onClick={startSolver} />
        </Banner>
      )}
      {storage && !isEmbedded() && (
        <Banner message={t.storage[storage]}>
          <Button label={t.settings.exportSaves} onClick={exportSaves} />
        </Banner>
      )}
      {offlineState.value === "update-waiting" && (
        <Banner message={t.offline.updateWaiting} isGoodNews>
          <Button label={t.offline.update} onClick={applyUpdate} />
        </Banner>
      )}
      {solver.phase === "loading" && (
        <progress
          class="solver-loading"
          value={solver.fraction}
          aria-label={t.solver.loading(Math.round(100 * solver.fraction))}
        />
      )}
      <div aria-live="polite">{toast.value && <p class="toast">{toast.value}</p>}</div>
    </>
  );
}
