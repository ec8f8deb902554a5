// The home screen's small pictures.

import { Thumbnail } from "../../board/thumbnail.jsx";
import { heightOf, puzzleOfPicture, widthOf } from "../../game/puzzle.js";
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

const SHADES = [0.25, 0.42, 0.62];

/**
 * Stands in for a picture not yet found. It shows the puzzle's shape and inks, in a mosaic that
 * comes from `seed` alone.
 * @param {{puzzle: import("../../game/puzzle.js").Puzzle, seed: number}} props
 */
export function Cover({ puzzle, seed }) {
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  const inks = puzzle.palette.map(({ colour }, _, all) =>
    all.length > 1 ? colour : "currentColor",
  );
  const tints = inks.flatMap((fill) => SHADES.map((opacity) => ({ fill, opacity, d: "" })));
  let state = seed;
  for (let at = 0; at < width * height; at++) {
    // Lehmer's generator: small, and the same on every visit.
    state = (state * 48271) % 2147483647;
    tints[state % tints.length].d += `M${at % width} ${Math.floor(at / width)}h.88v.88h-.88z`;
  }
  return (
    <svg class="library-cover" viewBox={`0 0 ${width - 0.12} ${height - 0.12}`} aria-hidden="true">
      {tints.map((tint) => (
        <path key={`${tint.fill} ${tint.opacity}`} {...tint} />
      ))}
    </svg>
  );
}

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
