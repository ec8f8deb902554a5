// A move is data, so undo, redo, rewinding and saving are one mechanism.

import { withChanges } from "./marks.js";

/** @import { Marks } from "./cell.js" */
/** @import { Changes } from "./marks.js" */

/** @typedef {readonly (readonly [index: number, before: number, after: number])[]} Move */
/**
 * @typedef {object} History
 * @property {Marks} marks
 * @property {readonly Move[]} moves
 * @property {number} played How many of the moves are on the board; the rest can be redone.
 */

/** @param {Marks} marks @returns {History} */
export const startHistory = (marks) => ({ marks, moves: [], played: 0 });

/** @param {History} history @param {Changes} changes @returns {History} */
export function play(history, changes) {
  const { marks, moves, played } = history;
  const move = [...changes]
    .map(([index, after]) => /** @type {const} */ ([index, marks[index] ?? 0, after]))
    .filter(([, before, after]) => before !== after);
  if (move.length === 0) return history;
  return {
    marks: withChanges(marks, changes),
    moves: [...moves.slice(0, played), move],
    played: played + 1,
  };
}

/**
 * Undoes or redoes until `target` moves are on the board.
 * @param {History} history
 * @param {number} target
 * @returns {History}
 */
export function travel(history, target) {
  const { moves, played } = history;
  if (target === played || target < 0 || target > moves.length) return history;
  const marks = history.marks.slice();
  for (const move of moves.slice(target, played).reverse()) {
    for (const [index, before] of move) marks[index] = before;
  }
  for (const move of moves.slice(played, target)) {
    for (const [index, , after] of move) marks[index] = after;
  }
  return { marks, moves, played: target };
}
