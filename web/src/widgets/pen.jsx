// How a session is worked, on whichever screen: the pen's buttons, its keys and its brush.

import { CircleSlash, Square, X } from "lucide";
import { knownValue } from "../game/cell.js";
import { clueAt, heightOf, indexOf, widthOf } from "../game/puzzle.js";
import { lockToAxis } from "../game/stroke.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import { InkPicker } from "./ink-picker.jsx";
import { commonKeys } from "./shortcuts.jsx";

/** @import { Brush, LineHit } from "../board/scene.js" */
/** @import { Changes } from "../game/marks.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Stroke } from "../game/stroke.js" */

export const TOOL_ICONS = { fill: Square, cross: X, note: CircleSlash };

/** @param {{session: Session}} props */
export function PenInks({ session: { puzzle, pen, chooseInk } }) {
  if (puzzle.palette.length === 1) return null;
  return <InkPicker palette={puzzle.palette} ink={pen.value.ink} onChange={chooseInk} />;
}

/** @param {{session: Session}} props */
export function PenTools({ session }) {
  return session.tools.map((tool) => (
    <Button
      key={tool}
      class={`tool tool-${tool}`}
      label={text.value.play.tools[tool]}
      icon={TOOL_ICONS[tool]}
      pressed={session.pen.value.tool === tool}
      onClick={() => session.changePen({ tool })}
    />
  ));
}

/** @param {Session} session */
export const penKeys = (session) => ({
  ...commonKeys(session, session.puzzle.palette, (ink) => session.changePen({ ink })),
  m: session.nextTool,
});

/**
 * Takes up the ink of a tapped clue number.
 * @param {Session} session
 * @param {LineHit} hit
 * @returns {boolean} False if there was none to take, or it was in use already.
 */
export function takeInk({ puzzle, pen, chooseInk }, { line, block }) {
  if (block === null || puzzle.palette.length === 1) return false;
  const [, ink] = clueAt(puzzle, line)[block];
  if (ink === pen.value.ink && pen.value.tool !== "cross") return false;
  chooseInk(ink);
  return true;
}

/** @param {Session} session @returns {Brush} */
export const brushOf = (session) => (stroke) => {
  const changes = session.preview(stroke);
  return { changes, label: settings.value.runCounter ? countRun(session, stroke, changes) : "" };
};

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
