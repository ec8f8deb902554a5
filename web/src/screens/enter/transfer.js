// Takes a player's marks, and the given cells, from a puzzle to its corrected copy.

import { blankMark, CROSS, knownValue, markOf } from "../../game/cell.js";
import { clueText } from "../../game/clues.js";

/** @import { Given, Palette, Puzzle, Rows } from "../../game/puzzle.js" */

/**
 * Marks stay with their clues when lines are put in or taken out, and with their inks' letters.
 * @param {Puzzle} from
 * @param {Rows} marks
 * @param {Puzzle} to
 * @returns {Rows}
 */
export function transferMarks(from, marks, to) {
  const [rows, columns] = lineOrigins(from, to);
  const blank = blankMark(to.palette.length);
  return rows.map((row) =>
    columns.map((column) =>
      row < 0 || column < 0 ? blank : inPalette(marks[row][column], from.palette, to.palette),
    ),
  );
}

/**
 * The same for given cells. One is dropped with its line, or with its ink.
 * @param {Puzzle} from
 * @param {Puzzle} to
 * @returns {Given[]}
 */
export function transferGivens(from, to) {
  const [rows, columns] = lineOrigins(from, to);
  return (from.givens ?? []).flatMap(([oldRow, oldColumn, oldValue]) => {
    const [row, column] = [rows.indexOf(oldRow), columns.indexOf(oldColumn)];
    const value = knownValue(inPalette(markOf(oldValue), from.palette, to.palette));
    return row < 0 || column < 0 || value === null ? [] : [[row, column, value]];
  });
}

/** @param {Puzzle} from @param {Puzzle} to */
const lineOrigins = (from, to) =>
  /** @type {const} */ (["rows", "columns"]).map((side) =>
    originsOf(
      from[side].map((clue) => clueText(clue, from.palette)),
      to[side].map((clue) => clueText(clue, to.palette)),
    ),
  );

/**
 * Where each new line was before, or -1. Just enough lines are skipped on the longer side to even
 * the two out, in the places that keep the most equal clues paired.
 * @param {string[]} before
 * @param {string[]} after
 */
function originsOf(before, after) {
  const [short, long] = before.length < after.length ? [before, after] : [after, before];
  // best[n] pairs the first clues of the short list, having skipped n of the long one.
  let best = Array.from({ length: long.length - short.length + 1 }, () => ({
    equal: 0,
    partners: /** @type {number[]} */ ([]),
  }));
  for (const [at, clue] of short.entries()) {
    let leader = best[0];
    best = best.map((option, skipped) => {
      if (option.equal > leader.equal) leader = option;
      const equal = leader.equal + Number(clue === long[at + skipped]);
      return { equal, partners: [...leader.partners, at + skipped] };
    });
  }
  const { partners } = best.reduce((a, b) => (b.equal > a.equal ? b : a));
  return long === before ? partners : after.map((_, position) => partners.indexOf(position));
}

/** @param {number} mark @param {Palette} from @param {Palette} to */
function inPalette(mark, from, to) {
  if (from.length === 1 && to.length === 1) return mark;
  const options = to.reduce((sum, { letter }, index) => {
    const old = from.findIndex((ink) => ink.letter === letter) + 1;
    // Nothing has ruled a new ink out of a cell that was still undecided.
    const isAllowed = old ? mark & markOf(old) : knownValue(mark) === null;
    return isAllowed ? sum | markOf(index + 1) : sum;
  }, mark & CROSS);
  return options || blankMark(to.length);
}
