import { useSignal } from "@preact/signals";
import { Gamepad2, PartyPopper, Square, X } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../board/board.jsx";
import { inkOf } from "../../game/cell.js";
import { play, startHistory, travel } from "../../game/history.js";
import { markStroke, withAutoCrosses } from "../../game/marking.js";
import { startingMarks } from "../../game/marks.js";
import { isWon, lineMatches } from "../../game/win.js";
import { puzzleOfDrawing } from "../../storage/drawings.js";
import { settings } from "../../storage/settings.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { InkPicker } from "../../widgets/ink-picker.jsx";
import { useShortcuts } from "../../widgets/shortcuts.jsx";
import { commonKeys } from "./shortcuts.jsx";
import { HistoryButtons } from "./toolbar.jsx";
import { StatusLine } from "./verdict.jsx";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Pen } from "../../game/marking.js" */
/** @import { Changes } from "../../game/marks.js" */

const TOOLS = /** @type {const} */ ([
  ["fill", Square],
  ["cross", X],
]);

/**
 * Plays the drawing as it was when the test began. It has no editor, so it cannot alter it.
 * @param {{drawing: import("../../storage/drawings.js").Drawing, onClose: () => void}} props
 */
export function TestPlay({ drawing, onClose }) {
  const t = text.value;
  const puzzle = useMemo(() => puzzleOfDrawing(drawing), [drawing]);
  const history = useSignal(useMemo(() => startHistory(startingMarks(puzzle)), [puzzle]));
  const [pen, setPen] = useState(/** @type {Pen} */ ({ tool: "fill", ink: 1, trial: false }));
  const { marks, moves, played } = history.value;
  const { dimClues, autoCross } = settings.value;
  const scene = useMemo(
    /** @returns {Scene} */
    () => ({ puzzle, marks, isDimmed: (line) => dimClues && lineMatches(puzzle, marks, line) }),
    [puzzle, marks, dimClues],
  );

  /** @param {number} steps */
  const step = (steps) => () => {
    history.value = travel(history.value, history.value.played + steps);
  };
  const undoable = {
    canUndo: played > 0,
    canRedo: played < moves.length,
    undo: step(-1),
    redo: step(1),
  };

  /** @param {Changes} changes */
  function commit(changes) {
    const all = autoCross ? withAutoCrosses(puzzle, history.value.marks, changes, false) : changes;
    history.value = play(history.value, all);
  }

  /** @param {number} ink */
  const chooseInk = (ink) => setPen({ ...pen, tool: "fill", ink });
  useShortcuts({
    ...commonKeys(undoable, puzzle.palette, chooseInk),
    m: () => setPen({ ...pen, tool: pen.tool === "fill" ? "cross" : "fill" }),
  });

  const isDrawn = drawing.picture.flat().every((value, at) => value === inkOf(marks[at]));
  const state = isDrawn ? "won" : isWon(puzzle, marks) ? "other" : "playing";
  return (
    <>
      <div class="studio-board">
        <Board
          scene={scene}
          brush={(stroke) => ({ changes: markStroke(puzzle, history.value.marks, stroke, pen) })}
          onStroke={commit}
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
            {TOOLS.map(([tool, icon]) => (
              <Button
                key={tool}
                label={t.play.tools[tool]}
                icon={icon}
                class={tool === "fill" ? "studio-box" : ""}
                pressed={pen.tool === tool}
                onClick={() => setPen({ ...pen, tool })}
              />
            ))}
            <HistoryButtons history={undoable} />
          </fieldset>
          {puzzle.palette.length > 1 && (
            <InkPicker palette={puzzle.palette} ink={pen.ink} onChange={chooseInk} />
          )}
        </div>
        <Button label={t.studio.test.back} class="primary" onClick={onClose} />
      </div>
    </>
  );
}
