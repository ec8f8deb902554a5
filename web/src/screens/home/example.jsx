import { puzzleOfPicture } from "../../game/puzzle.js";

// A dog, which is not in the library, and so gives nothing away.
const PICTURE = [
  [0, 1, 0, 0, 0],
  [1, 1, 0, 0, 1],
  [0, 1, 1, 1, 1],
  [0, 1, 1, 1, 1],
  [0, 1, 0, 0, 1],
];
const { rows, columns } = puzzleOfPicture(PICTURE);
const CLUE_PITCH = 0.7;

/** A small puzzle that solves itself: the rules at a glance. */
export function Example() {
  /** @param {number} at @param {readonly unknown[]} clue */
  const before = (at, clue) => (at + 0.4 - clue.length) * CLUE_PITCH;
  return (
    <svg class="home-example" viewBox="-1.5 -1 6.6 6.1" aria-hidden="true">
      {PICTURE.flatMap((values, y) =>
        values.map((value, x) => (
          <rect
            key={`${x} ${y}`}
            {...{ x, y, width: 1, height: 1 }}
            data-filled={value === 1}
            style={{ animationDelay: `${200 + 50 * (5 * y + x)}ms` }}
          />
        )),
      )}
      {rows.flatMap((clue, y) =>
        clue.map(([length], at) => (
          <text key={`row ${y} ${at}`} x={before(at, clue)} y={y + 0.5}>
            {length}
          </text>
        )),
      )}
      {columns.flatMap((clue, x) =>
        clue.map(([length], at) => (
          <text key={`column ${x} ${at}`} x={x + 0.5} y={before(at, clue)}>
            {length}
          </text>
        )),
      )}
    </svg>
  );
}
