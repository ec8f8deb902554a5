// Checks the shape of puzzles and grids that come from outside: links and saves.

import { blankMark } from "./cell.js";
import { heightOf, MAX_INKS, MAX_SIDE, widthOf } from "./puzzle.js";

/** @import { Clue, Given, Palette, Puzzle, Rows } from "./puzzle.js" */

// As in Python. A block that is longer than its line is impossible, but not malformed.
const LONGEST_BLOCK = 999_999_999;

/** @param {unknown} value @returns {value is Record<string, unknown>} */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @param {number} least @param {number} most @returns {value is number} */
export const isWhole = (value, least, most = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/**
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 * @param {(item: unknown) => boolean} isItem
 * @returns {value is unknown[]}
 */
export const isList = (value, least, most, isItem) =>
  Array.isArray(value) && isWhole(value.length, least, most) && value.every(isItem);

/** @param {unknown} value @returns {value is Palette} */
export function isPalette(value) {
  const letters = new Set();
  /** @param {unknown} ink */
  const isInk = (ink) =>
    isRecord(ink) &&
    matches(ink.colour, /^#[0-9a-f]{6}$/) &&
    matches(ink.letter, /^[a-z]$/) &&
    letters.size < letters.add(ink.letter).size;
  return isList(value, 1, MAX_INKS, isInk);
}

/** @param {unknown} value @param {number} inkCount @returns {value is Clue} */
export function isClue(value, inkCount) {
  /** @param {unknown} block */
  const isBlock = (block) =>
    Array.isArray(block) &&
    block.length === 2 &&
    isWhole(block[0], 1, LONGEST_BLOCK) &&
    isWhole(block[1], 1, inkCount);
  return isList(value, 0, MAX_SIDE, isBlock);
}

/** @param {unknown} value @returns {value is Puzzle} */
export function isPuzzle(value) {
  if (!isRecord(value) || !isPalette(value.palette)) return false;
  const { rows, columns, palette, givens = [] } = value;
  /** @param {unknown} clue */
  const isLine = (clue) => isClue(clue, palette.length);
  return (
    isList(rows, 1, MAX_SIDE, isLine) &&
    isList(columns, 1, MAX_SIDE, isLine) &&
    areGivens(givens, columns.length, rows.length, palette.length) &&
    [value.title, value.author, value.copyright].every((text) => typeof text === "string")
  );
}

/**
 * They are in reading order, each cell once.
 * @param {unknown} value
 * @param {number} width
 * @param {number} height
 * @param {number} inkCount
 * @returns {value is readonly Given[]}
 */
export function areGivens(value, width, height, inkCount) {
  let last = -1;
  return isList(value, 0, Infinity, (given) => {
    if (!Array.isArray(given) || given.length !== 3) return false;
    if (![height - 1, width - 1, inkCount].every((most, at) => isWhole(given[at], 0, most)))
      return false;
    const before = last;
    last = given[0] * width + given[1];
    return last > before;
  });
}

/** @param {unknown} value @param {number} inkCount @returns {value is Rows} */
export function isPicture(value, inkCount) {
  const width = Array.isArray(value) ? value[0]?.length : 0;
  /** @param {unknown} row */
  const isRow = (row) => isList(row, width, width, (cell) => isWhole(cell, 0, inkCount));
  return isWhole(width, 1, MAX_SIDE) && isList(value, 1, MAX_SIDE, isRow);
}

/** @param {unknown} value @param {Puzzle} puzzle @returns {value is Rows} */
export function isGrid(value, puzzle) {
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  const blank = blankMark(puzzle.palette.length);
  return isList(value, height, height, (row) =>
    isList(row, width, width, (mark) => isWhole(mark, 1, blank)),
  );
}

/** @param {unknown} value @param {RegExp} pattern */
const matches = (value, pattern) => typeof value === "string" && pattern.test(value);
