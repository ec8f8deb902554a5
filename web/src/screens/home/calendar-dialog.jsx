// The dailies of a month, and today's result to pass on.

import { ChevronLeft, ChevronRight, Copy } from "lucide";
import { useState } from "preact/hooks";
import { dayId, daysAfter } from "../../storage/daily.js";
import { FIRST_DAY } from "../../storage/library.js";
import { clockTime } from "../../text/clock.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Dialog } from "../../widgets/dialog.jsx";
import { sizeOf, statusOf } from "./shelf.js";
import { Sight } from "./thumbnails.jsx";

/** @import { SavedGame, Shelf } from "./shelf.js" */
/** @typedef {import("../../storage/daily.js").Day<SavedGame>} Day */

/** @param {Day} day */
export function factsOf({ listing, game }) {
  const { app, home } = text.value;
  if (!listing) return game ? sizeOf(game.puzzle) : "";
  return `${app.size(listing.width, listing.height)} · ${home.library.effort(listing.effort)}`;
}

/** @param {{shelf: Shelf, onOpen: (day: Day) => void, onClose: () => void}} props */
export function CalendarDialog({ shelf: { calendar, today }, onOpen, onClose }) {
  const t = text.value.home.daily;
  const [monthsBack, setMonthsBack] = useState(0);
  const first = new Date(today.getFullYear(), today.getMonth() - monthsBack, 1, 12);
  const length = new Date(first.getFullYear(), first.getMonth() + 1, 0).getDate();
  // Weeks start on Monday, as the dailies' do.
  const gap = (first.getDay() + 6) % 7;
  return (
    <Dialog title={t.heading} onClose={onClose}>
      <div class="calendar-head">
        <Button
          label={t.earlier}
          icon={ChevronLeft}
          iconOnly
          class="quiet"
          disabled={first.getTime() < FIRST_DAY}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h3 aria-live="polite">{t.month(first)}</h3>
        <Button
          label={t.later}
          icon={ChevronRight}
          iconOnly
          class="quiet"
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="calendar">
        {Array.from({ length: 7 }, (_, at) => (
          <small key={at} aria-hidden="true">
            {t.weekday(daysAfter(first, at - gap))}
          </small>
        ))}
        {gap > 0 && <span style={{ gridColumn: `span ${gap}` }} />}
        {Array.from({ length }, (_, at) => calendar.day(daysAfter(first, at))).map((day) => (
          <DayButton key={dayId(day.date)} day={day} today={today} onOpen={onOpen} />
        ))}
      </div>
      {calendar.day(today).isWon ? (
        <Result day={calendar.day(today)} streak={calendar.streak(today)} />
      ) : (
        <p class="muted">{t.rule}</p>
      )}
    </Dialog>
  );
}

/** @param {{day: Day, today: Date, onOpen: (day: Day) => void}} props */
function DayButton({ day, today, onOpen }) {
  const game = day.isFiled ? day.game : undefined;
  const name = [text.value.home.daily.day(day.date), game && statusOf(game)];
  return (
    <button
      type="button"
      aria-label={name.filter(Boolean).join(", ")}
      aria-current={dayId(day.date) === dayId(today) ? "date" : undefined}
      data-won={day.isWon}
      disabled={dayId(day.date) > dayId(today) && !game}
      onClick={() => onOpen(day)}
    >
      <Sight listing={day.listing} game={game}>
        {day.date.getDate()}
      </Sight>
    </button>
  );
}

/** It holds neither the picture nor its title. @param {{day: Day, streak: number}} props */
function Result({ day, streak }) {
  const t = text.value.home.daily;
  const [outcome, setOutcome] = useState("");
  const { game } = day;
  const time = game?.seconds && statusOf(game) === text.value.home.status.solved;
  const result = [
    t.result(day.date),
    [factsOf(day), time && clockTime(game.seconds), t.streak(streak)].filter(Boolean).join(" · "),
    location.protocol !== "file:" && location.origin + location.pathname,
  ]
    .filter(Boolean)
    .join("\n");

  async function copy() {
    try {
      await navigator.clipboard.writeText(result);
      setOutcome(t.copied);
    } catch {
      setOutcome(t.copyByHand);
    }
  }

  return (
    <>
      <p class="daily-result">{result}</p>
      <div class="row">
        <Button label={t.copy} icon={Copy} class="primary" onClick={copy} />
        <p class="muted" aria-live="polite">
          {outcome}
        </p>
      </div>
    </>
  );
}
