// What the play screen says of a puzzle that is today's daily one.

import { puzzleKey } from "../../game/puzzle.js";
import { Calendar, dailies, dayId } from "../../storage/daily.js";
import { games } from "../../storage/games.js";
import { loadIndex } from "../../storage/library.js";
import { originalOf } from "../../storage/records.js";
import { loadText, text } from "../../text/text.js";

/** @import { Session } from "../../game/session.js" */

/** Its heading, or "" for any other puzzle. @param {Session} session */
export async function dailyHeading(session) {
  const [key, today] = [puzzleKey(session.puzzle), dayId(new Date())];
  const records = await dailies.list();
  if (!records.some((record) => record.key === key && originalOf(record.id) === today)) return "";
  await loadText(["home"]);
  return text.peek().home.daily.heading;
}

/** Its heading with the streak that winning it makes, or "". @param {Session} session */
export async function dailyResult(session) {
  const heading = await dailyHeading(session);
  if (!heading) return "";
  await session.saved;
  const [index, records, saved] = await Promise.all([loadIndex(), dailies.list(), games.list()]);
  const calendar = new Calendar(index, records, new Map(saved.map((game) => [game.id, game])));
  const today = new Date();
  if (!calendar.day(today).isWon) return "";
  return `${heading} · ${text.peek().home.daily.streak(calendar.streak(today))}`;
}
