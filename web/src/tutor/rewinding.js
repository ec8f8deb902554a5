// Finds the latest position in a game's history that can still be finished.

import { markOf, optionsOf } from "../game/cell.js";
import { travel } from "../game/history.js";
import { gridOf } from "../game/marks.js";
import { indexOf } from "../game/puzzle.js";
import { call } from "../solver/client.js";
import { cellOf } from "./steps.js";

/** @import { Marks } from "../game/cell.js" */
/** @import { History } from "../game/history.js" */
/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { ToldMistake } from "../solver/protocol" */

/**
 * Going back past one mistake may uncover another that was later mended, so each stop is checked.
 * @param {Puzzle} puzzle
 * @param {History} history
 * @param {ToldMistake} mistake
 * @param {AbortSignal} signal
 * @returns {Promise<number | null>} How many moves to keep; null if the history is too short.
 */
export async function lastSoundMove(puzzle, history, mistake, signal) {
  let past = history;
  do {
    if (past.played === 0) return null;
    past = travel(past, past.played - 1);
  } while (holds(puzzle, past.marks, mistake));
  const fault = await call(
    "check_marks",
    { puzzle, marks: gridOf(puzzle, past.marks) },
    { signal },
  );
  return fault?.kind === "mistake" ? lastSoundMove(puzzle, past, fault, signal) : past.played;
}

/**
 * Whether the marks surely have the mistake in them.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {ToldMistake} mistake
 */
function holds(puzzle, marks, { cells, excluded, together }) {
  /** @param {ToldMistake["cells"][number]} fact */
  const optionsAt = (fact) => optionsOf(marks[indexOf(puzzle, cellOf(fact))]);
  const present = cells.map((fact) => optionsAt(fact) === markOf(fact[2]));
  // A cell's notes are wrong as a whole: any one of them may be right.
  const noted = excluded.map((fact) => !(optionsAt(fact) & markOf(fact[2])));
  if (together) return [...present, ...noted].every(Boolean);
  return present.some(Boolean) || (noted.length > 0 && noted.every(Boolean));
}
