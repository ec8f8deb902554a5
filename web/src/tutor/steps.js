// The tutor's answers as the page uses them: told a beat at a time, and applied.

import { markOf, optionsOf } from "../game/cell.js";
import { gridOf } from "../game/marks.js";
import { indexOf } from "../game/puzzle.js";
import { inkNames } from "../text/hues.js";

/** @import * as Facts from "../solver/protocol" */
/** @import { Marks } from "../game/cell.js" */
/** @import { Changes } from "../game/marks.js" */
/** @import { Puzzle } from "../game/puzzle.js" */

/** @typedef {Facts.CellValue} Fact */
/** @typedef {{cells: readonly Fact[], excluded: readonly Fact[]}} Effect Decided, and ruled out. */

/**
 * One thing to say and to draw. `chain` is the whole chain that it belongs to or rests on, of
 * which the first `told` beats have been told by now. `story` is all of its hint's beats.
 * @typedef {Facts.Beat & {english: Facts.Telling, chain: readonly Facts.Beat[], told: number,
 *   story: readonly Facts.Beat[]}} Beat
 */

/**
 * What the tutor is asked about.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export const requestFor = (puzzle, marks) => ({
  puzzle,
  marks: gridOf(puzzle, marks),
  inks: inkNames(puzzle.palette),
});

/**
 * A step's last beat has the step's own effect.
 * @param {Facts.ToldStep | Facts.ToldMistake} hint
 * @returns {Beat[]}
 */
export const beatsOf = ({ beats, english }) =>
  beats.map((beat, at) => {
    let end = at;
    while (beats[end + 1]?.given_that.includes(end)) end++;
    // A conclusion keeps the line that its chain broke.
    if (beat.kind === "refuted") end = at - 1;
    const numbers = [...beats[end].given_that, end];
    const chain = numbers.map((number) => beats[number]);
    const told = numbers.filter((number) => number <= at).length;
    return { ...beat, english: english[at], chain, told, story: beats };
  });

/** @param {Fact} fact */
export const cellOf = ([row, column, value]) => ({ row, column, value });

/**
 * The cells that an effect touches. One that loses several values comes once.
 * @param {Effect} effect
 */
export function cellsOf({ cells, excluded }) {
  const byPlace = new Map([...cells, ...excluded].map((fact) => [`${fact[0]} ${fact[1]}`, fact]));
  return [...byPlace.values()].map(cellOf);
}

/**
 * What it takes to give the marks these effects.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {readonly Effect[]} effects
 * @returns {Changes}
 */
export function changesFor(puzzle, marks, effects) {
  /** @type {Changes} */
  const changes = new Map();
  /** @param {Fact} fact @param {(options: number) => number} remark */
  function change(fact, remark) {
    const index = indexOf(puzzle, cellOf(fact));
    const old = changes.get(index) ?? optionsOf(marks[index]);
    if (remark(old) !== old) changes.set(index, remark(old));
  }
  for (const { cells, excluded } of effects) {
    for (const fact of cells) change(fact, () => markOf(fact[2]));
    for (const fact of excluded) change(fact, (options) => options & ~markOf(fact[2]));
  }
  return changes;
}

/**
 * A beat without what the marks already show.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Beat} beat
 * @returns {Beat}
 */
export function remainderOf(puzzle, marks, beat) {
  /** @param {Fact} fact */
  const optionsAt = (fact) => optionsOf(marks[indexOf(puzzle, cellOf(fact))]);
  return {
    ...beat,
    cells: beat.cells.filter((fact) => optionsAt(fact) !== markOf(fact[2])),
    excluded: beat.excluded.filter((fact) => optionsAt(fact) & markOf(fact[2])),
  };
}

/**
 * Whether a beat supposes something that a player could follow. Nobody can follow a search.
 * @param {readonly Pick<Beat, "kind">[]} beats
 * @param {number} at
 */
export function isWorthTrying(beats, at) {
  if (beats.some(({ kind }) => kind === "search")) return false;
  return beats[at].kind === "place" || (beats[at].kind === "suppose" && at === 0);
}
