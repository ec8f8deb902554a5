// What a win says below its buttons: the daily's streak, and the puzzle's effort.

import { text } from "../../text/text.js";
import { describeEffort, useEffort } from "../../tutor/effort.js";
import { useJob } from "../../widgets/use-job.js";
import { dailyResult } from "./daily-notes.js";

/** @param {{session: import("../../game/session.js").Session}} props */
export function WinNotes({ session }) {
  const effort = useEffort(session.puzzle);
  const result = useJob(() => dailyResult(session), [session, text.value.language]).answer;
  return (
    <>
      {result && (
        <p>
          <strong>{result}</strong>
        </p>
      )}
      {/* Its line is held from the start, so that the buttons stay under the finger. */}
      <p class="muted">{effort ? describeEffort(effort) : "\u00a0"}</p>
    </>
  );
}
