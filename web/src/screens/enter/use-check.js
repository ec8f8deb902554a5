// Has Python check the clues whenever the typing pauses.

import { useEffect, useState } from "preact/hooks";
import { unequalTotals } from "../../game/clues.js";
import { call } from "../../solver/client.js";
import { describeFailure, describeReason } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { useJob, waitingText } from "../../widgets/use-job.js";

/** @import { SuspectData } from "../../solver/protocol" */
/** @import { Reading } from "./typed-clues.js" */

/**
 * @typedef {object} Check
 * @property {Reading} reading What was checked. It lags behind the typing.
 * @property {"unfinished" | "unequal" | "waiting" | "wrong" | "sound"} state
 * @property {string} message
 * @property {boolean} [isBusy]
 * @property {readonly SuspectData[]} suspects The likeliest few.
 * @property {readonly SuspectData[]} others The rest, which are shown on request.
 */

const PAUSE_MILLISECONDS = 500;
const FIRST_SUSPECTS = 3;

/**
 * @param {Reading} latest
 * @param {boolean} isFinished Until the user says so, unequal totals may only mean more to come.
 * @returns {Check}
 */
export function useCheck(latest, isFinished) {
  const t = text.value.enter;
  const [reading, setReading] = useState(latest);
  useEffect(() => {
    const pause = setTimeout(() => setReading(latest), PAUSE_MILLISECONDS);
    return () => clearTimeout(pause);
  }, [latest]);
  const { puzzle, fault } = reading;
  const job = useJob(
    async ({ signal }) => (fault ? null : call("typos", { puzzle }, { signal, background: true })),
    [reading],
  );

  /** @type {(state: Check["state"], message: string) => Check} */
  const check = (state, message) => ({ reading, state, message, suspects: [], others: [] });
  if (fault) return check(fault.kind === "no-clues" ? "unfinished" : "wrong", t.fault(fault));

  const { answer } = job;
  const suspects = answer?.suspects.slice(0, FIRST_SUSPECTS) ?? [];
  const isOneSlipAway = suspects.some(({ corrections }) => corrections.length > 0);
  const totals = unequalTotals(puzzle);
  const unequal = totals ? describeReason(totals, puzzle.palette) : "";
  if (totals && !isOneSlipAway && !isFinished) return check("unequal", unequal);
  if (job.state === "failed") return check("waiting", t.join(unequal, describeFailure(job.error)));
  if (!answer)
    return { ...check("waiting", t.join(unequal, waitingText(t.checking))), isBusy: true };
  if (answer.verdict !== "none") return check("sound", t.verdicts[answer.verdict]);

  // Which line fails first says little about which line is wrong.
  const cause = answer.reason?.kind === "clue-too-long" && !unequal ? answer.reason : null;
  const reason = cause ? describeReason(cause, puzzle.palette) : unequal || t.noSolution;
  const message = t.join(reason, t.blame(suspects, isOneSlipAway, answer.strong));
  return { ...check("wrong", message), suspects, others: answer.suspects.slice(FIRST_SUSPECTS) };
}
