// The figures beside a step. Its sentences say all that they show.

import { marksAlong } from "../../game/marks.js";
import { clueAt, heightOf, indexOf, widthOf } from "../../game/puzzle.js";
import { text } from "../../text/text.js";
import { beatsOfStep, cellOf, cellsOf } from "../../tutor/steps.js";
import { StepCells } from "./step-cells.jsx";

/** @import { Marks } from "../../game/cell.js" */
/** @import { Line, Puzzle } from "../../game/puzzle.js" */
/** @import { OneLine, Step } from "../../solver/protocol" */

/** @typedef {{puzzle: Puzzle, before: Marks, after: Marks}} Change */

const LINE_CELL_MM = 5;
const LABEL_CELLS = 3.6;
const LANE_PITCH = 1.15;
/** In these, where the blocks could go is not in question. */
const PLAIN_IDEAS = ["empty-line", "finished-line", "full-line", "missing-ink"];

/**
 * The whole grid after the step: its line framed, or else its chain numbered as its paragraphs are.
 * @param {Change & {step: Step}} props
 */
export function GridFigure({ puzzle, before, after, step }) {
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  const { reason } = step;
  const rim = reason.kind === "one-line" ? 0.2 : 1;
  return (
    <svg viewBox={`${-rim} ${-rim} ${width + rim + 0.2} ${height + rim + 0.2}`} aria-hidden="true">
      <StepCells
        {...{ before, after, width }}
        palette={puzzle.palette}
        isLettered={reason.kind !== "one-line"}
      />
      {reason.kind === "one-line" ? (
        <Frame puzzle={puzzle} line={reason} />
      ) : (
        <Chain puzzle={puzzle} step={step} />
      )}
    </svg>
  );
}

/** @param {{puzzle: Puzzle, line: Line}} props */
function Frame({ puzzle, line: { axis, position } }) {
  const box =
    axis === "row"
      ? { y: position, width: widthOf(puzzle), height: 1 }
      : { x: position, width: 1, height: heightOf(puzzle) };
  return <rect class="print-frame" {...box} />;
}

/** @param {{puzzle: Puzzle, step: Step}} props */
function Chain({ puzzle, step }) {
  const beats = beatsOfStep(step);
  const named = beats.flatMap((beat, at) => {
    const supposed = beat.kind === "suppose" ? [cellOf(beat.fact)] : [];
    const cells = beat.kind === "link" ? cellsOf(beat.link) : supposed;
    return cells.map((cell) => ({ ...cell, number: at + 1 }));
  });
  // A cell keeps the number of the first paragraph that names it.
  const firsts = new Map(named.reverse().map((cell) => [indexOf(puzzle, cell), cell]));
  const broken = "broken" in step.reason && step.reason.broken;
  return (
    <>
      <Ruler axis="row" length={widthOf(puzzle)} />
      <Ruler axis="column" length={heightOf(puzzle)} />
      {broken && <Frame puzzle={puzzle} line={broken} />}
      {[...firsts].map(([index, { row, column, number }]) => (
        <g key={index} class="print-link" transform={`translate(${column + 0.5} ${row + 0.5})`}>
          <circle r="0.38" />
          <text>{number}</text>
        </g>
      ))}
    </>
  );
}

/**
 * The step's line, laid flat, under its blocks packed to each end.
 * @param {Change & {reason: OneLine}} props
 */
export function LineFigure({ puzzle, before, after, reason }) {
  const t = text.value.print.worked;
  const { length } = reason.before;
  const packings = PLAIN_IDEAS.includes(reason.idea.kind)
    ? []
    : [reason.leftmost, reason.rightmost];
  const left = packings.length > 0 ? LABEL_CELLS : 0.1;
  const [width, height] = [left + length + 0.1, 0.8 + packings.length * LANE_PITCH + 1.1];
  return (
    <svg
      class="print-line"
      viewBox={`${-left} -0.8 ${width} ${height}`}
      style={{ "--width": LINE_CELL_MM * width }}
      aria-hidden="true"
    >
      <Ruler axis="row" length={length} />
      {packings.map((starts, lane) => (
        <g key={t.packings[reason.axis][lane]} transform={`translate(0 ${lane * LANE_PITCH})`}>
          <text class="print-lane" x="-0.3" y="0.5">
            {t.packings[reason.axis][lane]}
          </text>
          <Packing puzzle={puzzle} line={reason} starts={starts} />
        </g>
      ))}
      <g transform={`translate(0 ${packings.length * LANE_PITCH})`}>
        <StepCells
          before={marksAlong(puzzle, before, reason)}
          after={marksAlong(puzzle, after, reason)}
          width={length}
          palette={puzzle.palette}
          isLettered
        />
      </g>
    </svg>
  );
}

/** @param {{puzzle: Puzzle, line: Line, starts: readonly number[]}} props */
function Packing({ puzzle, line, starts }) {
  const isPlain = puzzle.palette.length === 1;
  return clueAt(puzzle, line).map(([length, ink], block) => {
    const { letter, colour } = isPlain
      ? { letter: "", colour: "#ffffff" }
      : puzzle.palette[ink - 1];
    return (
      <g key={starts[block]} transform={`translate(${starts[block]} 0)`}>
        <rect
          class="print-block"
          x="0.05"
          y="0.1"
          width={length - 0.1}
          height="0.8"
          rx="0.2"
          fill={colour}
        />
        <text x={length / 2} y="0.5">
          {length}
          <tspan dy="-0.15">{letter}</tspan>
        </text>
      </g>
    );
  });
}

/**
 * Numbers the cells as the sentences do.
 * @param {{axis: Line["axis"], length: number}} props
 */
function Ruler({ axis, length }) {
  return Array.from({ length }, (_, at) => at + 1).map((number) => {
    const [x, y] = axis === "row" ? [number - 0.5, -0.4] : [-0.5, number - 0.5];
    return (
      <text key={number} class="print-ruler" x={x} y={y}>
        {number}
      </text>
    );
  });
}
