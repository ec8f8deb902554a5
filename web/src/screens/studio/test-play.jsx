import { Gamepad2, PartyPopper } from "lucide";
import { useMemo } from "preact/hooks";
import { Board } from "../../board/board.jsx";
import { inkOf } from "../../game/cell.js";
import { Session } from "../../game/session.js";
import { lineMatches } from "../../game/win.js";
import { puzzleOfDrawing } from "../../storage/drawings.js";
import { settings } from "../../storage/settings.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { brushOf, PenInks, PenTools, penKeys, takeInk } from "../../widgets/pen.jsx";
import { useShortcuts } from "../../widgets/shortcuts.jsx";
import { HistoryButtons } from "./toolbar.jsx";
import { StatusLine } from "./verdict.jsx";

/** @import { Scene } from "../../board/scene.js" */

/**
 * Plays the drawing as it was when the test began. It has no editor, so it cannot alter it.
 * @param {{drawing: import("../../storage/drawings.js").Drawing, onClose: () => void}} props
 */
export function TestPlay({ drawing, onClose }) {
  const t = text.value;
  const session = useMemo(
    () => new Session(puzzleOfDrawing(drawing), { assists: settings }),
    [drawing],
  );
  const { puzzle } = session;
  const marks = session.marks.value;
  const { dimClues } = settings.value;
  const scene = useMemo(
    /** @returns {Scene} */
    () => ({ puzzle, marks, isDimmed: (line) => dimClues && lineMatches(puzzle, marks, line) }),
    [puzzle, marks, dimClues],
  );
  useShortcuts(penKeys(session));

  const isDrawn = drawing.picture.flat().every((value, at) => value === inkOf(marks[at]));
  const state = isDrawn ? "won" : session.won.value ? "other" : "playing";
  return (
    <>
      <div class="studio-board">
        <Board
          scene={scene}
          brush={brushOf(session)}
          onStroke={session.finishStroke}
          onLineTap={puzzle.palette.length > 1 ? (hit) => takeInk(session, hit) : undefined}
        />
      </div>
      <div class="studio-side studio-test">
        <StatusLine
          state={state}
          icon={state === "won" ? PartyPopper : Gamepad2}
          words={t.studio.test[state]}
        />
        <div class="studio-toolbar">
          <fieldset class="studio-tools" aria-label={t.play.tools.title}>
            <PenTools session={session} />
            <HistoryButtons history={session} />
          </fieldset>
          <PenInks session={session} />
        </div>
        <Button label={t.studio.test.back} class="primary" onClick={onClose} />
      </div>
    </>
  );
}
