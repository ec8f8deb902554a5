// The lattice, the numbers and the marks that were read, laid over the picture.

import { readableOn } from "../../board/colours.js";
import { EMPTY, knownValue } from "../../game/cell.js";
import { clueAt, lineKey, linesOf } from "../../game/puzzle.js";
import {
  distance,
  inView,
  pathOf,
  pitchOf,
  placesOf,
  quadOf,
  stripOf,
  within,
} from "./geometry.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Line, Puzzle, Rows } from "../../game/puzzle.js" */
/** @import { Point, ScanData } from "../../solver/protocol" */
/** @import { Quad, View } from "./geometry.js" */

/**
 * @param {object} props
 * @param {View} props.view
 * @param {ScanData} props.reading
 * @param {Puzzle} props.puzzle
 * @param {Rows | null} props.marks
 * @param {readonly Line[]} props.doubted
 * @param {Line | Cell | null} props.picked
 * @param {(picked: Line | Cell | null) => void} props.onPick
 */
export function Overlay({ view, reading, puzzle, marks, doubted, picked, onPick }) {
  /** @param {Point} point */
  const shown = (point) => inView(view, point);
  const lattice = reading.lattice.map((row) => row.map(shown));
  const pitch = pitchOf(lattice);
  const inColour = puzzle.palette.length > 1;
  const cells = puzzle.rows.flatMap((_, row) =>
    puzzle.columns.map((_, column) => ({ row, column })),
  );
  const numbers = linesOf(puzzle).flatMap((line) => {
    const clue = clueAt(puzzle, line);
    return placesOf(reading, line, clue.length || 1).map((place, at) => {
      const [length, ink] = clue[at] ?? [0, EMPTY];
      const colour = inColour && ink ? puzzle.palette[ink - 1].colour : "#ffffff";
      return { key: `${lineKey(line)} ${at}`, line, point: shown(place), length, colour };
    });
  });

  /** @param {Line | Cell} place */
  const frame = (place) =>
    `${pathOf("axis" in place ? stripOf(reading, place).corners.map(shown) : quadOf(lattice, place))}z`;

  /** @param {number} value @param {(quad: Quad) => string} draw */
  const marked = (value, draw) =>
    cells
      .filter(({ row, column }) => marks && knownValue(marks[row][column]) === value)
      .map((cell) => draw(quadOf(lattice, cell)))
      .join("");

  /** @param {PointerEvent & {currentTarget: SVGSVGElement}} event */
  function pick({ currentTarget, clientX, clientY }) {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = view.width / width;
    /** @param {{point: Point}} place */
    const gap = ({ point }) => distance(point, [(clientX - left) * scale, (clientY - top) * scale]);
    const nearest = [
      ...numbers.map(({ line, point }) => ({ place: line, point })),
      ...cells.map((cell) => ({ place: cell, point: within(quadOf(lattice, cell)) })),
    ].reduce((best, each) => (gap(each) < gap(best) ? each : best));
    onPick(gap(nearest) < 1.5 * pitch ? nearest.place : null);
  }

  const rules = [...lattice, ...lattice[0].map((_, column) => lattice.map((row) => row[column]))];
  return (
    <svg viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true" onPointerUp={pick}>
      <g class="scan-read" font-size={0.62 * pitch}>
        <path class="scan-rules" d={rules.map(pathOf).join("")} />
        <path class="scan-crosses" d={marked(EMPTY, cross)} stroke-width={0.09 * pitch} />
        {puzzle.palette.map(({ letter, colour }, at) => (
          <path
            key={letter}
            class="scan-fills"
            d={marked(at + 1, square)}
            fill={inColour ? colour : "currentColor"}
            stroke-width={0.05 * pitch}
          />
        ))}
        {numbers.map(({ key, point: [x, y], length, colour }) => (
          <g key={key} transform={`translate(${x} ${y})`}>
            <rect
              x={(length > 9 ? -0.42 : -0.3) * pitch}
              y={-0.38 * pitch}
              width={(length > 9 ? 0.84 : 0.6) * pitch}
              height={0.76 * pitch}
              rx={0.15 * pitch}
              fill={colour}
            />
            <text dy="0.36em" fill={inColour ? readableOn(colour) : "currentColor"}>
              {length}
            </text>
          </g>
        ))}
      </g>
      <path class="scan-doubted" d={doubted.map(frame).join("")} />
      {picked && <path class="scan-picked" d={frame(picked)} />}
    </svg>
  );
}

/** @param {Quad} quad */
const cross = (quad) =>
  pathOf([within(quad, 0.3, 0.3), within(quad, 0.7, 0.7)]) +
  pathOf([within(quad, 0.7, 0.3), within(quad, 0.3, 0.7)]);

/** @param {Quad} quad */
const square = (quad) =>
  `${pathOf([within(quad, 0.28, 0.28), within(quad, 0.72, 0.28), within(quad, 0.72, 0.72), within(quad, 0.28, 0.72)])}z`;
