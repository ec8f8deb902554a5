// Checks the shape of puzzles and grids that come from outside: links and saves.

import { blankMark } from "./cell.js";
import { heightOf, MAX_INKS, MAX_SIDE, widthOf } from "./puzzle.js";

/** @import { Clue, Palette, Puzzle, Rows } from "./puzzle.js" */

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
  const inkCount = value.palette.length;
  return (
    [value.rows, value.columns].every((side) =>
      isList(side, 1, MAX_SIDE, (clue) => isClue(clue, inkCount)),
    ) && [value.title, value.author, value.copyright].every((text) => typeof text === "string")
  );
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
