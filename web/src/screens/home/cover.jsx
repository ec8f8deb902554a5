import { heightOf, widthOf } from "../../game/puzzle.js";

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
