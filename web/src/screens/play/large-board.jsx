// What only a large board needs, and so loads with one.

import { Minimap } from "../../board/minimap.jsx";
import { settings } from "../../storage/settings.js";
import { CursorPad } from "../../widgets/cursor-pad.jsx";
import { TOOL_ICONS } from "../../widgets/pen.jsx";
import "./large-board.css";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Session } from "../../game/session.js" */

/** @param {{session: Session, view: BoardView}} props */
export function Steering({ session, view }) {
  const { minimap, cursorPad } = settings.value;
  return (
    <>
      {minimap && <Minimap view={view} puzzle={session.puzzle} marks={session.marks.value} />}
      {cursorPad && matchMedia("(any-pointer: coarse)").matches && (
        <CursorPad view={view} markIcon={TOOL_ICONS[session.pen.value.tool]} />
      )}
    </>
  );
}
