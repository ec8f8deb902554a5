// What a win says below its buttons: the daily's streak, and the puzzle's effort.

import { puzzleKey } from "../../game/puzzle.js";
import { Calendar, dailies } from "../../storage/daily.js";
import { games } from "../../storage/games.js";
import { loadIndex } from "../../storage/library.js";
import { loadText, text } from "../../text/text.js";
import { describeEffort, useEffort } from "../../tutor/effort.js";
import { useJob } from "../../widgets/use-job.js";

/** @import { Session } from "../../game/session.js" */

/** @param {{session: Session}} props */
export function WinNotes({ session }) {
  const effort = useEffort(session.puzzle);
  const streak = useJob(() => streakAfter(session), [session]).answer;
  return (
    <>
      {streak ? (
        <p>
          <strong>
            {text.value.home.daily.heading} · {text.value.home.daily.streak(streak)}
          </strong>
        </p>
      ) : null}
      {/* Its line is held from the start, so that the buttons stay under the finger. */}
      <p class="muted">{effort ? describeEffort(effort) : "\u00a0"}</p>
    </>
  );
}

/** The streak, if this is today's daily puzzle, and otherwise 0. @param {Session} session */
async function streakAfter(session) {
  const key = puzzleKey(session.puzzle);
  const records = await dailies.list();
  if (!records.some((record) => record.key === key)) return 0;
  await session.saved;
  const [index, saved] = await Promise.all([loadIndex(), games.list(), loadText(["home"])]);
  const calendar = new Calendar(index, records, new Map(saved.map((game) => [game.id, game])));
  const today = new Date();
  const day = calendar.day(today);
  return day.isWon && day.key === key ? calendar.streak(today) : 0;
}
