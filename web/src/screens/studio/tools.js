// What a stroke of each drawing tool does to a picture.

import { EMPTY } from "../../game/cell.js";
import { segment } from "../../game/stroke.js";
import { givensAt, sizeOf, withEdits } from "./transforms.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Given, Rows } from "../../game/puzzle.js" */
/** @import { Stroke } from "../../game/stroke.js" */
/** @import { Artwork, Edit } from "./transforms.js" */

/** @typedef {keyof typeof COVERS} Tool */
/** @typedef {{tool: Tool, ink: number}} Pen */

/** @satisfies {Record<string, (stroke: Stroke, picture: Rows) => readonly Cell[]>} */
const COVERS = {
  pencil: ({ path }) => path,
  eraser: ({ path }) => path,
  line: ({ from, to }) => segment(from, to),
  rectangle: ({ from, to }) =>
    cellsBetween(from, to).filter(({ row, column }) =>
      [from, to].some((corner) => corner.row === row || corner.column === column),
    ),
  box: ({ from, to }) => cellsBetween(from, to),
  fill: ({ from }, picture) => areaAround(from, picture),
  given: () => [], // it changes no pixel
};

/**
 * The tool for given cells gives those on its path, or takes them back if it starts on one.
 * @param {Required<Artwork>} artwork
 * @param {Stroke} stroke
 * @param {Pen} pen
 * @returns {Partial<Artwork>}
 */
export function changeOfStroke({ picture, givens }, stroke, pen) {
  const { intent, from, path } = stroke;
  if (pen.tool !== "given" || !usesTool(stroke)) {
    return { picture: withEdits(picture, editsOfStroke(picture, stroke, pen)) };
  }
  /** @param {Cell} cell @param {Given} given */
  const isAt = (cell, [row, column]) => cell.row === row && cell.column === column;
  if (intent === "other" || givens.some((given) => isAt(from, given))) {
    return { givens: givens.filter((given) => !path.some((cell) => isAt(cell, given))) };
  }
  return {
    givens: givensAt(picture, [...givens, ...path.map(({ row, column }) => [row, column])]),
  };
}

/** @param {Stroke} stroke */
const usesTool = ({ intent }) => intent === "tool" || intent === "other";

/** @param {Rows} picture @param {Stroke} stroke @param {Pen} pen @returns {Edit[]} */
export function editsOfStroke(picture, stroke, pen) {
  const value = strokeValue(picture, stroke, pen);
  return (usesTool(stroke) ? COVERS[pen.tool](stroke, picture) : stroke.path)
    .filter(({ row, column }) => picture[row][column] !== value)
    .map(({ row, column }) => [row, column, value]);
}

/** The size of the line or rectangle being dragged out. @param {Stroke} stroke @param {Tool} tool */
export function measure({ from, to }, tool) {
  const [width, height] = [Math.abs(to.column - from.column) + 1, Math.abs(to.row - from.row) + 1];
  if (width * height === 1) return "";
  if (tool === "line") return `${Math.max(width, height)}`;
  return tool === "rectangle" || tool === "box" ? `${width} × ${height}` : "";
}

/**
 * A tap on the chosen ink erases it. A drag never does, as lines often start from other lines.
 * @param {Rows} picture
 * @param {Stroke} stroke
 * @param {Pen} pen
 */
function strokeValue(picture, { intent, from, path }, { tool, ink }) {
  if (intent === "fill") return ink;
  if (intent !== "tool" || tool === "eraser") return EMPTY;
  return path.length === 1 && picture[from.row][from.column] === ink ? EMPTY : ink;
}

/** @param {Cell} a @param {Cell} b */
const cellsBetween = (a, b) =>
  segment(a, { ...a, row: b.row }).flatMap((start) =>
    segment(start, { ...start, column: b.column }),
  );

/** The cells of one value that touch by their sides. @param {Cell} start @param {Rows} picture */
function areaAround(start, picture) {
  const { width } = sizeOf(picture);
  const value = picture[start.row][start.column];
  const area = new Map([[start.row * width + start.column, start]]);
  /** @param {number} row @param {number} column */
  function visit(row, column) {
    if (picture[row]?.[column] === value) area.set(row * width + column, { row, column });
  }
  // A map's iterator also reaches what is added on the way, each key once.
  for (const { row, column } of area.values()) {
    visit(row - 1, column);
    visit(row + 1, column);
    visit(row, column - 1);
    visit(row, column + 1);
  }
  return [...area.values()];
}
