// A puzzle: its clues, inks and given cells, and how its lines and cells are addressed.

import { EMPTY } from "./cell.js";

/** @import { Cell } from "./cell.js" */

/** @typedef {readonly [length: number, ink: number]} Block */
/** @typedef {readonly Block[]} Clue */
/** @typedef {readonly {letter: string, colour: string}[]} Palette Ink 1 comes first. */
/** @typedef {readonly (readonly number[])[]} Rows A picture's values, or a grid's options. */
/** @typedef {{axis: "row" | "column", position: number}} Line */
/** @typedef {readonly [row: number, column: number, value: number]} Given */
/**
 * @typedef {object} Puzzle
 * @property {readonly Clue[]} rows
 * @property {readonly Clue[]} columns
 * @property {Palette} palette
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 * @property {readonly Given[]} [givens] In reading order, and left out when there are none.
 */

export const MAX_SIDE = 250;
export const MAX_INKS = 26;
export const MAX_SET_PUZZLES = 500;
export const MAX_SET_CELLS = 1_000_000;

/** @type {Palette} */
export const PLAIN = [{ letter: "a", colour: "#000000" }];

/** @param {Puzzle} puzzle */
export const widthOf = (puzzle) => puzzle.columns.length;

/** @param {Puzzle} puzzle */
export const heightOf = (puzzle) => puzzle.rows.length;

/** @param {Puzzle} puzzle @param {Line} line */
export const clueAt = (puzzle, { axis, position }) =>
  (axis === "row" ? puzzle.rows : puzzle.columns)[position] ?? [];

/** @param {Puzzle} puzzle @param {Line} line */
export const lengthOf = (puzzle, { axis }) => (axis === "row" ? widthOf(puzzle) : heightOf(puzzle));

/**
 * The rows, then the columns.
 * @param {Puzzle} puzzle
 * @returns {Line[]}
 */
export function linesOf({ rows, columns }) {
  return [
    ...rows.map((_, position) => /** @type {Line} */ ({ axis: "row", position })),
    ...columns.map((_, position) => /** @type {Line} */ ({ axis: "column", position })),
  ];
}

/** @param {Cell} cell @returns {[row: Line, column: Line]} */
export const linesThrough = ({ row, column }) => [
  { axis: "row", position: row },
  { axis: "column", position: column },
];

/** @param {Line} line @param {number} offset @returns {Cell} */
export const cellAlong = ({ axis, position }, offset) =>
  axis === "row" ? { row: position, column: offset } : { row: offset, column: position };

/** @param {Puzzle} puzzle @param {Cell} cell */
export const indexOf = (puzzle, { row, column }) => row * widthOf(puzzle) + column;

/** @param {Puzzle} puzzle @param {number} index @returns {Cell} */
export const cellAt = (puzzle, index) => ({
  row: Math.floor(index / widthOf(puzzle)),
  column: index % widthOf(puzzle),
});

/** @param {Puzzle} puzzle @param {Line} line */
export const indicesOf = (puzzle, line) =>
  Array.from({ length: lengthOf(puzzle, line) }, (_, offset) =>
    indexOf(puzzle, cellAlong(line, offset)),
  );

/**
 * The lines through any of the cells, each once.
 * @param {Puzzle} puzzle
 * @param {Iterable<number>} indices
 */
export function linesTouching(puzzle, indices) {
  const touched = { row: new Set(), column: new Set() };
  for (const index of indices) {
    const { row, column } = cellAt(puzzle, index);
    touched.row.add(row);
    touched.column.add(column);
  }
  return linesOf(puzzle).filter(({ axis, position }) => touched[axis].has(position));
}

/** @param {Line} line */
export const lineKey = ({ axis, position }) => `${axis} ${position}`;

/** @param {readonly number[]} values @returns {Clue} */
export function clueOf(values) {
  /** @type {[number, number][]} */
  const runs = [];
  values.forEach((value, at) => {
    if (value === EMPTY) return;
    const last = runs.at(-1);
    if (last && value === values[at - 1]) last[0]++;
    else runs.push([1, value]);
  });
  return runs;
}

/** @param {Rows} picture @param {Palette} palette @returns {Puzzle} */
export function puzzleOfPicture(picture, palette = PLAIN) {
  const columns = (picture[0] ?? []).map((_, column) => picture.map((row) => row[column] ?? EMPTY));
  const clues = { rows: picture.map(clueOf), columns: columns.map(clueOf) };
  return { ...clues, palette, title: "", author: "", copyright: "" };
}

/**
 * The puzzle with these given cells, in the one form that its key and its link depend on.
 * @param {Puzzle} puzzle
 * @param {readonly Given[]} cells
 * @returns {Puzzle}
 */
export function withGivens({ givens: _, ...puzzle }, cells = []) {
  const once = new Map(cells.map((given) => [given[0] * widthOf(puzzle) + given[1], given]));
  const givens = [...once].sort(([a], [b]) => a - b).map(([, given]) => given);
  return givens.length > 0 ? { ...puzzle, givens } : puzzle;
}

/**
 * Names a puzzle by its clues and given cells, so that one save serves every link to it. Saves are
 * filed under this hash (64-bit FNV-1a), so it must never change.
 * @param {Puzzle} puzzle
 */
export function puzzleKey({ rows, columns, givens }) {
  return hashOf(givens?.length ? [rows, columns, givens] : [rows, columns]);
}

/** @param {unknown} data */
export function hashOf(data) {
  const json = JSON.stringify(data);
  let hash = 0xcbf29ce484222325n;
  for (let at = 0; at < json.length; at++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(json.charCodeAt(at))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
