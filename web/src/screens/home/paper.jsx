import { Thumbnail } from "../../board/thumbnail.jsx";
import { isWon } from "../../game/win.js";

/**
 * A thumbnail on paper. The grid shows until the picture is complete.
 * @param {object} props
 * @param {import("../../game/puzzle.js").Puzzle} props.puzzle
 * @param {import("../../game/cell.js").Marks} props.marks
 */
export function Paper({ puzzle, marks }) {
  const [width, height] = [puzzle.columns.length, puzzle.rows.length];
  const across = puzzle.rows.map((_, y) => `M0 ${y}H${width}`);
  const down = puzzle.columns.map((_, x) => `M${x} 0V${height}`);
  return (
    <span class="home-paper">
      {!isWon(puzzle, marks) && (
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path d={[...across, ...down, `M0 ${height}H${width}V0`].join("")} />
        </svg>
      )}
      <Thumbnail puzzle={puzzle} marks={marks} />
    </span>
  );
}
