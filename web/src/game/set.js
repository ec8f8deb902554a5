// Playing through a set, which is a titled, ordered list of puzzles.

/** @import { Puzzle } from "./puzzle.js" */

/** A title gives the picture away. @param {Puzzle} puzzle @returns {Puzzle} */
export const untitled = (puzzle) => ({ ...puzzle, title: "" });

/**
 * The first unsolved member after the one just played, going round to any that were skipped.
 * @template {{key: string}} T
 * @param {readonly T[]} members
 * @param {(key: string) => boolean} isSolved
 * @param {string} [afterKey]
 * @returns {T | undefined} Nothing once all the others are solved.
 */
export function nextMember(members, isSolved, afterKey) {
  const start = members.findIndex(({ key }) => key === afterKey) + 1;
  const inTurn = [...members.slice(start), ...members.slice(0, start)];
  return inTurn.find(({ key }) => key !== afterKey && !isSolved(key));
}
