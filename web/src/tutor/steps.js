// The tutor's answers as the page uses them: cut into beats to tell one at a time, and applied.

import { markOf, optionsOf } from "../game/cell.js";
import { indexOf } from "../game/puzzle.js";

/** @import { BrokenLine, ChainLink, Mistake, OneLine, Refutation, Step } from "../solver/protocol" */
/** @import { Marks } from "../game/cell.js" */
/** @import { Changes } from "../game/marks.js" */
/** @import { Puzzle } from "../game/puzzle.js" */

/** @typedef {readonly [row: number, column: number, value: number]} Fact */
/** @typedef {{cells: readonly Fact[], excluded: readonly Fact[]}} Effect Decided, and ruled out. */

/**
 * One thing to say and to draw. `supposed` is what a chain has supposed and derived before it.
 * @typedef {{supposed: readonly Effect[]} & (
 *   | {kind: "one-line", step: Step, reason: OneLine}
 *   | {kind: "suppose", fact: Fact, isFurtherCase: boolean}
 *   | {kind: "link", link: ChainLink}
 *   | {kind: "broken", broken: BrokenLine}
 *   | {kind: "nested"}
 *   | {kind: "conclusion", step: Step})} Beat
 */

/** @param {Step} step @returns {Beat[]} */
export function beatsOfStep(step) {
  const { reason } = step;
  if (reason.kind === "one-line") return [{ kind: "one-line", step, reason, supposed: [] }];
  /** @type {Beat} */
  const conclusion = { kind: "conclusion", step, supposed: [] };
  if (reason.kind === "agreement") {
    const cases = reason.cases.flatMap(({ value, links }, index) => {
      const beat = suppose([...reason.cell, value], index > 0);
      return [beat, ...follow(links, beat.supposed)];
    });
    return [...cases, conclusion];
  }
  const beat = suppose(reason.assumption, false);
  const refutation = reason.kind === "contradiction" ? reason : null;
  return [beat, ...refute(refutation, beat.supposed), conclusion];
}

/** @param {Mistake} mistake */
export const beatsOfMistake = (mistake) => refute(mistake.refutation, []);

/** @param {Fact} fact @param {boolean} isFurtherCase @returns {Beat} */
function suppose(fact, isFurtherCase) {
  return { kind: "suppose", fact, isFurtherCase, supposed: [{ cells: [fact], excluded: [] }] };
}

/** @param {readonly ChainLink[]} links @param {readonly Effect[]} start @returns {Beat[]} */
function follow(links, start) {
  return links.map((link, at) => ({
    kind: "link",
    link,
    supposed: [...start, ...links.slice(0, at)],
  }));
}

/** @param {Refutation | null} refutation @param {readonly Effect[]} start @returns {Beat[]} */
function refute(refutation, start) {
  if (!refutation) return [{ kind: "nested", supposed: start }];
  const { links, broken } = refutation;
  return [...follow(links, start), { kind: "broken", broken, supposed: [...start, ...links] }];
}

/**
 * The cell that a step beyond one line supposes something of.
 * @param {Exclude<Step["reason"], OneLine>} reason
 */
export function startOf(reason) {
  const [row, column] = reason.kind === "agreement" ? reason.cell : reason.assumption;
  return { row, column };
}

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
 * The step without what the marks already show.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @param {Step} step
 * @returns {Step}
 */
export function remainderOf(puzzle, marks, step) {
  /** @param {Fact} fact */
  const optionsAt = (fact) => optionsOf(marks[indexOf(puzzle, cellOf(fact))]);
  return {
    ...step,
    cells: step.cells.filter((fact) => optionsAt(fact) !== markOf(fact[2])),
    excluded: step.excluded.filter((fact) => optionsAt(fact) & markOf(fact[2])),
  };
}
