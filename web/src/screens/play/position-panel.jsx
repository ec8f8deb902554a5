// Marks from elsewhere, a link or another copy of the game. They are shown until the player chooses.

import { optionsOf } from "../../game/cell.js";
import { givenMarks, isUntouched, marksOfGrid, withChanges } from "../../game/marks.js";
import { puzzleKey } from "../../game/puzzle.js";
import { isWon } from "../../game/win.js";
import { games } from "../../storage/games.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { useStage } from "../../widgets/stage.js";

/** @import { Marks } from "../../game/cell.js" */
/** @import { Rows } from "../../game/puzzle.js" */
/** @import { Session } from "../../game/session.js" */

/**
 * @typedef {object} Position
 * @property {"link" | "copy"} source
 * @property {Marks} marks
 * @property {boolean} isHarmless Whether it costs no marks, and gives nothing away as solved.
 * @property {() => void} take
 * @property {typeof PositionPanel} Panel It comes along, because this file loads on demand.
 */

/**
 * @param {Session} session
 * @param {Rows} grid A link's marks. Home opens a game's other copies by such links.
 * @returns {Promise<Position | null>} Null if they are the player's own.
 */
export async function positionOf(session, grid) {
  const { puzzle } = session;
  const marks = withChanges(marksOfGrid(grid), givenMarks(puzzle));
  /** @param {Marks} others */
  const areLinked = (others) => others.every((mark, index) => optionsOf(mark) === marks[index]);
  if (areLinked(session.marks.value) || isUntouched(puzzle, marks)) return null;
  const id = puzzleKey(puzzle);
  const copy = (await games.copiesOf(id)).find(({ history }) => areLinked(history.marks));
  const hasMarks = () => !isUntouched(puzzle, session.marks.value);
  const isHarmless = !hasMarks() && !isWon(puzzle, marks);
  const offer = { isHarmless, Panel: PositionPanel };
  if (!copy) return { ...offer, source: "link", marks, take: () => session.adopt(marks) };

  // The two change places, so both can still be reached.
  const take = async () => {
    const kept = hasMarks() ? games.keepCopy(id, session.game) : "saved";
    session.resume(copy);
    if ((await kept) === "saved" && (await session.saved) === "saved") await games.remove(copy.id);
  };
  return { ...offer, source: "copy", marks: copy.history.marks, take };
}

/**
 * @param {Pick<import("../../widgets/stage.js").AidProps, "stage" | "close">
 *   & {position: Position}} props
 * @returns {import("preact").VNode}
 */
function PositionPanel({ position: { source, marks, take }, stage, close }) {
  const t = text.value.play.position;
  useStage(stage, () => ({ status: t[source], marks }), [t, marks]);
  function use() {
    close();
    take();
  }
  return (
    <div class="row">
      <Button label={t.keep} class="primary" onClick={close} />
      <Button label={t.use} onClick={use} />
    </div>
  );
}
