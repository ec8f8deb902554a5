// The links that carry a puzzle or a line. A link never holds the answer.

import { blankMark } from "../game/cell.js";
import { MAX_INKS, MAX_SIDE } from "../game/puzzle.js";
import { isClue, isGrid, isList, isPalette, isPuzzle, isRecord, isWhole } from "../game/shape.js";
import { decodePayload, encodePayload, LinkError } from "./payload.js";

/** @import { Clue, Palette, Puzzle, Rows } from "../game/puzzle.js" */

/** @typedef {{puzzle: Puzzle, marks: Rows | null}} SharedPuzzle */
/** @typedef {{clue: Clue, cells: readonly number[], palette: Palette}} SharedLine */

/**
 * @param {"play" | "print" | "enter"} screen
 * @param {Puzzle} puzzle
 * @param {Rows | null} [marks]
 */
export async function puzzleFragment(screen, puzzle, marks = null) {
  return `#/${screen}/${await encodePayload(marks ? { puzzle, marks } : { puzzle })}`;
}

/** @param {SharedLine} line */
export const lineFragment = async (line) => `#/lab/${await encodePayload(line)}`;

/** @param {string} payload @returns {Promise<SharedPuzzle>} */
export async function readPuzzle(payload) {
  const data = await decodePayload(payload);
  if (!isRecord(data)) throw new LinkError("link-malformed");
  const { puzzle, marks = null } = data;
  if (!isPuzzle(puzzle)) throw new LinkError(faultOf(puzzle));
  if (marks !== null && !isGrid(marks, puzzle)) throw new LinkError("link-malformed");
  return { puzzle, marks };
}

/** @param {string} payload @returns {Promise<SharedLine>} */
export async function readLine(payload) {
  const data = await decodePayload(payload);
  const { clue, cells, palette } = isRecord(data) ? data : {};
  if (
    !isPalette(palette) ||
    !isClue(clue, palette.length) ||
    !isList(cells, 1, MAX_SIDE, (cell) => isWhole(cell, 1, blankMark(palette.length)))
  ) {
    throw new LinkError("link-malformed");
  }
  return { clue, cells: cells.map(Number), palette };
}

/** @param {unknown} puzzle */
function faultOf(puzzle) {
  const { rows, columns, palette } = isRecord(puzzle) ? puzzle : {};
  /** @param {unknown} list @param {number} limit */
  const exceeds = (list, limit) => Array.isArray(list) && list.length > limit;
  if (exceeds(rows, MAX_SIDE) || exceeds(columns, MAX_SIDE)) return "size-limit";
  return exceeds(palette, MAX_INKS) ? "ink-limit" : "link-malformed";
}
