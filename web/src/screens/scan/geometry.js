// Where things are in the picture, and how to look at them straight.

/** @import { Cell } from "../../game/cell.js" */
/** @import { Line } from "../../game/puzzle.js" */
/** @import { OutlineData, Point, ScanData } from "../../solver/protocol" */

/** @typedef {readonly Point[]} Quad Top left first, and then clockwise. */
/** @typedef {ScanData["lattice"]} Lattice */
/**
 * A part of the picture, turned upright.
 * @typedef {object} View
 * @property {readonly [number, number, number, number, number, number]} matrix From the picture's
 *   points to the view's, as a canvas and SVG take it.
 * @property {number} width
 * @property {number} height
 */

// Enough to show a number that was missed.
const SPARE_CELLS = 2.5;

/** @param {Point} from @param {Point} to */
export const distance = ([x, y], [u, v]) => Math.hypot(u - x, v - y);

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = ([x, y], [u, v], share) => [x + share * (u - x), y + share * (v - y)];

/** A place within a quad, by shares across and down. @param {Quad} quad */
export const within = ([a, b, c, d], across = 0.5, down = 0.5) =>
  between(between(a, b, across), between(d, c, across), down);

/** @param {View} view @param {Point} point @returns {Point} */
export const inView = ({ matrix: [a, b, c, d, e, f] }, [x, y]) => [
  a * x + c * y + e,
  b * x + d * y + f,
];

/** @param {Lattice} lattice @param {Cell} cell @returns {Quad} */
export const quadOf = (lattice, { row, column }) => [
  lattice[row][column],
  lattice[row][column + 1],
  lattice[row + 1][column + 1],
  lattice[row + 1][column],
];

/** @param {Lattice} lattice @returns {OutlineData} */
export function outlineOf(lattice) {
  const [width, height] = [lattice[0].length - 1, lattice.length - 1];
  const corners = [lattice[0][0], lattice[0][width], lattice[height][width], lattice[height][0]];
  return { corners, width, height };
}

/** A cell's side. @param {Lattice} lattice */
export function pitchOf(lattice) {
  const {
    corners: [a, b, c, d],
    width,
    height,
  } = outlineOf(lattice);
  return (
    Math.min(
      (distance(a, b) + distance(d, c)) / width,
      (distance(a, d) + distance(b, c)) / height,
    ) / 2
  );
}

/**
 * A clue's part of the picture, without whatever lies far beyond its numbers.
 * @param {ScanData} reading
 * @param {Line} line
 * @returns {{corners: Quad, centres: readonly Point[]}}
 */
export function stripOf({ strips, puzzle, lattice }, { axis, position }) {
  const { corners, centres } = strips[axis === "row" ? position : puzzle.rows.length + position];
  if (centres.length === 0) return { corners, centres };
  /** @param {number} along @param {number} across */
  const at = (along, across) =>
    axis === "row" ? within(corners, along, across) : within(corners, across, along);
  const length = distance(at(0, 0.5), at(1, 0.5));
  const places = centres.map((centre) => distance(at(0, 0.5), centre));
  const spare = SPARE_CELLS * pitchOf(lattice);
  const start = Math.max(0, (Math.min(...places) - spare) / length);
  const end = Math.min(1, (Math.max(...places) + spare) / length);
  const [b, d] = axis === "row" ? [at(end, 0), at(start, 1)] : [at(start, 1), at(end, 0)];
  return { corners: [at(start, 0), b, at(end, 1), d], centres };
}

/**
 * All the points with a margin, turned so that the quad is level.
 * @param {Quad} quad
 * @param {readonly Point[]} points
 * @param {number} margin
 * @returns {View}
 */
export function viewOf([a, b, c, d], points, margin) {
  const across = [0, 1].map((axis) => b[axis] + c[axis] - a[axis] - d[axis]);
  const down = [0, 1].map((axis) => d[axis] + c[axis] - a[axis] - b[axis]);
  // The longer sides count for more, so a thin strip lies straight.
  const angle = Math.atan2(across[1] - down[0], across[0] + down[1]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const xs = points.map(([x, y]) => cos * x + sin * y);
  const ys = points.map(([x, y]) => cos * y - sin * x);
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [right, bottom] = [Math.max(...xs) + margin, Math.max(...ys) + margin];
  return { matrix: [cos, -sin, sin, cos, -left, -top], width: right - left, height: bottom - top };
}

/** @param {{width: number, height: number}} picture @returns {View} */
export const wholeView = ({ width, height }) => ({ matrix: [1, 0, 0, 1, 0, 0], width, height });

/**
 * Where to write a clue's numbers: on the printed ones, unless a correction has changed their count.
 * @param {ScanData} reading
 * @param {Line} line
 * @param {number} count
 * @returns {readonly Point[]}
 */
export function placesOf(reading, line, count) {
  const { corners, centres } = stripOf(reading, line);
  if (centres.length === count) return centres;
  // Packed towards the grid, as clues are printed.
  const ends = [0, 1].map((end) =>
    line.axis === "row" ? within(corners, end, 0.5) : within(corners, 0.5, end),
  );
  const middle = within(outlineOf(reading.lattice).corners);
  const length = distance(ends[0], ends[1]);
  const step = Math.min(1 / count, pitchOf(reading.lattice) / length);
  const first = distance(ends[1], middle) < distance(ends[0], middle) ? 1 - count * step : 0;
  return Array.from({ length: count }, (_, at) =>
    between(ends[0], ends[1], first + (at + 0.5) * step),
  );
}

/**
 * The lines between an outline's cells, in perspective.
 * @param {OutlineData} outline
 * @returns {(readonly [Point, Point])[]} None if it crosses itself.
 */
export function rulesOf({ corners: [a, b, c, d], width, height }) {
  /** Twice a triangle's area. @param {Point} p @param {Point} q @param {Point} r */
  const area = (p, q, r) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
  // A corner is as far away as the triangle opposite to it is large.
  const depths = [area(b, c, d), area(c, d, a), area(d, a, b), area(a, b, c)];
  if (!depths.every((depth) => depth * depths[0] > 0)) return [];
  /** @param {number} from @param {number} to @param {number} share */
  const onSide = (from, to, share) =>
    between(
      [a, b, c, d][from],
      [a, b, c, d][to],
      (share * depths[to]) / (share * depths[to] + (1 - share) * depths[from]),
    );
  /** @param {number} cells */
  const shares = (cells) => Array.from({ length: cells - 1 }, (_, at) => (at + 1) / cells);
  return [
    ...shares(width).map(
      (share) => /** @type {const} */ ([onSide(0, 1, share), onSide(3, 2, share)]),
    ),
    ...shares(height).map(
      (share) => /** @type {const} */ ([onSide(0, 3, share), onSide(1, 2, share)]),
    ),
  ];
}

/** An SVG path through the points. @param {readonly Point[]} points */
export const pathOf = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
