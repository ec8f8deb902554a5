import { useMemo } from "preact/hooks";
import { Board } from "../../board/board.jsx";
import { marksOfGrid, startingMarks } from "../../game/marks.js";
import { transferMarks } from "./transfer.js";
import { LISTS } from "./typed-clues.js";

/** @import { Scene } from "../../board/scene.js" */
/** @import { Line, Puzzle } from "../../game/puzzle.js" */

const SMALLEST_STAND_IN = 5;

/**
 * The clues as they will be played, to hold against the paper. It never shows the answer.
 * @param {object} props
 * @param {Puzzle} props.typed Either side may still be empty.
 * @param {import("../../sharing/links.js").SharedPuzzle | null} props.original
 * @param {Line} props.current
 * @param {readonly Line[]} props.suspects
 * @param {(line: Line) => void} props.onLine
 */
export function Preview({ typed, original, current, suspects, onLine }) {
  const base = useMemo(() => {
    const count = Math.max(SMALLEST_STAND_IN, typed.rows.length, typed.columns.length);
    const [rows, columns] = [typed.rows, typed.columns].map((side) =>
      side.length > 0 ? side : Array.from({ length: count }, () => []),
    );
    const puzzle = { ...typed, rows, columns };
    const moved = original?.marks && transferMarks(original.puzzle, original.marks, puzzle);
    return { puzzle, marks: moved ? marksOfGrid(moved) : startingMarks(puzzle) };
  }, [typed, original]);

  /** @param {Line} line */
  const isTyped = ({ axis, position }) => position < typed[LISTS[axis]].length;
  /** @param {readonly Line[]} lines @param {"accent" | "danger"} tone */
  const outlines = (lines, tone) =>
    lines.filter(isTyped).map((line) => ({ kind: /** @type {const} */ ("line"), line, tone }));
  /** @type {Scene} */
  const scene = {
    ...base,
    isDimmed: (line) => !isTyped(line),
    overlays: [...outlines([current], "accent"), ...outlines(suspects, "danger")],
  };
  return (
    <div class="enter-preview">
      <Board scene={scene} onLineTap={({ line }) => onLine(line)} bare />
    </div>
  );
}
