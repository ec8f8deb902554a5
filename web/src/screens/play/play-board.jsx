import { useMemo } from "preact/hooks";
import { Board } from "../../board/board.jsx";
import { knownValue } from "../../game/cell.js";
import { heightOf, indexOf, widthOf } from "../../game/puzzle.js";
import { lockToAxis } from "../../game/stroke.js";
import { settings } from "../../storage/settings.js";
import { useDimming } from "./dimming.js";

/** @import { LineHit } from "../../board/scene.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { Changes } from "../../game/marks.js" */
/** @import { Stroke } from "../../game/stroke.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Stage } from "../../widgets/stage.js" */

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {Stage} props.stage
 * @param {boolean} props.showsPicture
 * @param {(hit: LineHit) => void} props.onLineTap
 * @param {(view: BoardView) => void} props.onView
 */
export function PlayBoard({ session, stage, showsPicture, onLineTap, onView }) {
  const { puzzle } = session;
  const { marks: staged, overlays, reveal } = stage.value;
  const marks = staged ?? session.marks.value;
  const dimming = useDimming(session);
  const scene = useMemo(
    /** @returns {Scene} */
    () => ({
      puzzle,
      marks,
      overlays,
      look: showsPicture ? "picture" : "puzzle",
      isDimmed: staged ? undefined : dimming,
    }),
    [puzzle, marks, overlays, showsPicture, staged, dimming],
  );

  /** @param {Stroke} stroke */
  function brush(stroke) {
    const changes = session.preview(stroke);
    return { changes, label: settings.value.runCounter ? countRun(session, stroke, changes) : "" };
  }

  return (
    <Board
      scene={scene}
      brush={staged || showsPicture ? undefined : brush}
      onStroke={(changes, stroke) => session.finishStroke(changes, stroke)}
      onLineTap={onLineTap}
      onView={onView}
      reveal={showsPicture ? "all" : reveal}
      bare={showsPicture}
    />
  );
}

/**
 * The stroke's length and, if it joins cells already filled, the length of the whole run.
 * @param {Session} session
 * @param {Stroke} stroke
 * @param {Changes} changes
 */
function countRun({ puzzle, marks }, stroke, changes) {
  const cells = lockToAxis(stroke);
  if (cells.length < 2) return "";
  const [from, next] = cells;
  /** @param {number} steps Along the stroke, from its first cell. */
  function valueAt(steps) {
    const row = from.row + steps * (next.row - from.row);
    const column = from.column + steps * (next.column - from.column);
    if (row < 0 || row >= heightOf(puzzle) || column < 0 || column >= widthOf(puzzle)) return null;
    const index = indexOf(puzzle, { row, column });
    return knownValue(changes.get(index) ?? marks.value[index]);
  }
  const ink = valueAt(0);
  let [before, after] = [0, 0];
  while (ink && valueAt(-before - 1) === ink) before++;
  while (ink && valueAt(after) === ink) after++;
  const run = before + after;
  return run > cells.length && after >= cells.length
    ? `${cells.length} / ${run}`
    : `${cells.length}`;
}
