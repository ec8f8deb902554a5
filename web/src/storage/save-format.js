// A game as it is stored. A change to this shape needs a new version, and a migration in `readSave`.

import { blankMark, optionsOf } from "../game/cell.js";
import { heightOf, widthOf } from "../game/puzzle.js";
import { isList, isPuzzle, isRecord, isWhole } from "../game/shape.js";

/** @import { History } from "../game/history.js" */
/** @import { Puzzle } from "../game/puzzle.js" */

const VERSION = 1;

/**
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {History} history
 * @property {readonly string[]} ticks Clue numbers ticked by hand, each as "row 3 0".
 * @property {number} seconds
 * @property {boolean} solved Whether it has ever been won.
 * @property {number} updated
 */

/** @param {Game} game */
export function writeSave({ history, ...rest }) {
  const { marks, moves, played } = history;
  return { version: VERSION, ...rest, marks: Array.from(marks), moves, played };
}

/**
 * Keeps all that is sound: marks outlive a damaged history.
 * @param {unknown} save
 * @returns {Game | "newer" | "damaged"}
 */
export function readSave(save) {
  if (!isRecord(save)) return "damaged";
  if (isWhole(save.version, VERSION + 1)) return "newer";
  const { puzzle, marks, moves, played, ticks, seconds, solved, updated } = save;
  if (save.version !== VERSION || !isPuzzle(puzzle)) return "damaged";

  const cellCount = widthOf(puzzle) * heightOf(puzzle);
  /** @param {unknown} mark */
  const isMark = (mark) =>
    isWhole(mark, 1, 2 ** 31 - 1) && isWhole(optionsOf(mark), 1, blankMark(puzzle.palette.length));
  /** @param {unknown} change */
  const isChange = (change) =>
    Array.isArray(change) &&
    isWhole(change[0], 0, cellCount - 1) &&
    isMark(change[1]) &&
    isMark(change[2]);
  if (!isList(marks, cellCount, cellCount, isMark)) return "damaged";
  const hasHistory =
    isList(moves, 0, Infinity, (move) => isList(move, 1, cellCount, isChange)) &&
    isWhole(played, 0, moves.length);

  return {
    puzzle,
    history: {
      marks: Int32Array.from(/** @type {number[]} */ (marks)),
      moves: hasHistory ? /** @type {History["moves"]} */ (moves) : [],
      played: hasHistory ? played : 0,
    },
    ticks: Array.isArray(ticks) ? ticks.map(String) : [],
    seconds: isWhole(seconds, 0) ? seconds : 0,
    solved: solved === true,
    updated: isWhole(updated, 0) ? updated : 0,
  };
}
