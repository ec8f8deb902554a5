import { ArrowRight, RotateCcw } from "lucide";
import { addressOf, goTo, goToPuzzle } from "../../sharing/routes.js";
import { games } from "../../storage/games.js";
import { loadLibrary } from "../../storage/library.js";
import { settings } from "../../storage/settings.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { KeepingAdvice } from "../../widgets/keeping-advice.jsx";
import { useStage } from "../../widgets/stage.js";
import { clockTime, TrialBar } from "./controls.jsx";

/** @import { LibraryEntry } from "../../storage/library.js" */

/**
 * @param {Pick<import("../../widgets/stage.js").AidProps, "session" | "stage">
 *   & {title: string, entry: LibraryEntry | null, children: import("preact").ComponentChildren}} props
 */
export function WinPanel({ session, stage, title, entry, children }) {
  const t = text.value.play.win;
  const seconds = session.seconds.value;
  useStage(
    stage,
    () => ({ status: <strong class="win-title">{title ? t.named(title) : t.unnamed}</strong> }),
    [t, title],
  );
  return (
    <>
      {settings.value.timer && seconds > 0 && <p class="muted">{t.time(clockTime(seconds))}</p>}
      <div class="row">
        <Button
          label={entry ? t.next : t.more}
          icon={ArrowRight}
          class="primary"
          onClick={() => (entry ? playNext(entry) : goTo(addressOf("home")))}
        />
        <Button label={t.again} icon={RotateCcw} onClick={() => session.clear()} />
      </div>
      {children}
      <KeepingAdvice />
    </>
  );
}

/**
 * For a board that is complete without being the player's doing.
 * @param {Pick<import("../../widgets/stage.js").AidProps, "session" | "stage">} props
 */
export function CopiedPanel({ session, stage }) {
  const t = text.value.play.win;
  useStage(stage, () => ({ status: t.copied }), [t]);
  return (
    <>
      <TrialBar session={session} />
      <div class="row">
        <Button label={t.yourself} icon={RotateCcw} onClick={() => session.clear()} />
      </div>
    </>
  );
}

/**
 * Opens the library's next unsolved puzzle.
 * @param {LibraryEntry} entry
 */
async function playNext(entry) {
  const [library, saved] = await Promise.all([loadLibrary(), games.list()]);
  const solved = new Set(saved.filter((game) => game.solved).map((game) => game.id));
  const place = library.indexOf(entry);
  const next = [...library.slice(place + 1), ...library.slice(0, place)].find(
    ({ key }) => !solved.has(key),
  );
  if (next) await goToPuzzle("play", next.puzzle);
  else goTo(addressOf("home"));
}
