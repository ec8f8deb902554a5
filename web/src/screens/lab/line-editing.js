// The line under study, and the ways of changing it.

import { blankMark, CROSS, knownValue, markOf } from "../../game/cell.js";
import { parseClue } from "../../game/clues.js";
import { withNewInk } from "../../game/palette.js";
import { PLAIN } from "../../game/puzzle.js";
import { isClue } from "../../game/validation.js";

/** @import { Palette } from "../../game/puzzle.js" */
/** @import { SharedLine } from "../../sharing/links.js" */

/** In the cells, `#` and the letters are inks, `.` is empty and `?` unknown. */
const EXAMPLES = {
  worked: ["3 2 3", "???#??.???#??.?#?"],
  perBlock: ["1 1", "?????"],
  beyond: ["1 3", "???#?.???"],
  impossible: ["2 2", "?#?.#.???"],
  colour: ["3a 2b 2b", "??????b???"],
};

export const EXAMPLE_NAMES = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));

/** @param {keyof typeof EXAMPLES} name @returns {SharedLine} */
export function example(name) {
  const [typed, symbols] = EXAMPLES[name];
  const palette = paletteFor(typed, { palette: PLAIN, cells: [] });
  const values = `.${palette.length > 1 ? palette.map((ink) => ink.letter).join("") : "#"}`;
  const cells = Array.from(symbols, (symbol) =>
    symbol === "?" ? blankMark(palette.length) : markOf(values.indexOf(symbol)),
  );
  return { clue: parseClue(typed, palette) ?? [], cells, palette };
}

/**
 * @param {SharedLine} line
 * @param {string} typed
 * @returns {SharedLine | null} Null if the text is not a clue.
 */
export function withClue(line, typed) {
  const palette = paletteFor(typed, line);
  const clue = parseClue(typed, palette);
  if (!isClue(clue, palette.length)) return null;
  return { clue, palette, cells: line.cells.map((mark) => inPalette(mark, line.palette, palette)) };
}

/**
 * What a mark says of each ink stays. In a plain line, every ink is the one.
 * @param {number} mark
 * @param {Palette} from
 * @param {Palette} to
 */
function inPalette(mark, from, to) {
  if (to.length === 1) return (mark & CROSS) | (mark & ~CROSS ? markOf(1) : 0);
  const allowsNewInks = knownValue(mark) === null;
  return to.reduce((options, { letter }, index) => {
    const old = from.findIndex((ink) => ink.letter === letter) + 1;
    return (old ? mark & markOf(old) : allowsNewInks) ? options | markOf(index + 1) : options;
  }, mark & CROSS);
}

/** @param {SharedLine} line @param {number} length @returns {SharedLine} */
export const withLength = (line, length) => ({
  ...line,
  cells: Array.from({ length }, (_, at) => line.cells[at] ?? blankMark(line.palette.length)),
});

/** @param {SharedLine} line @returns {SharedLine} */
export const withBlankCells = (line) => withLength({ ...line, cells: [] }, line.cells.length);

/**
 * Turns a cell from unknown through each ink to empty, and round again.
 * @param {SharedLine} line
 * @param {number} at
 * @returns {SharedLine}
 */
export function withNextMark(line, at) {
  const { palette, cells } = line;
  const cycle = [blankMark(palette.length), ...palette.map((_, index) => markOf(index + 1)), CROSS];
  return { ...line, cells: cells.with(at, cycle[(cycle.indexOf(cells[at]) + 1) % cycle.length]) };
}

/**
 * The first ink, and those that a typed clue or a marked cell names. Each keeps its colour.
 * @param {string} typed
 * @param {Pick<SharedLine, "palette" | "cells">} line
 * @returns {Palette}
 */
function paletteFor(typed, { palette, cells }) {
  const letters = new Set(
    typed
      .normalize("NFKC")
      .toLowerCase()
      .match(/(?<=\d)[a-z]/g),
  );
  if (letters.size === 0) return palette.length === 1 ? palette : PLAIN;
  /** @param {number} ink */
  const isMarked = (ink) => cells.some((mark) => !(mark & CROSS) && mark & markOf(ink));
  const kept = palette.filter(
    ({ letter }, index) => index === 0 || letters.has(letter) || isMarked(index + 1),
  );
  return [...letters]
    .filter((letter) => kept.every((ink) => ink.letter !== letter))
    .reduce((inks, letter) => withNewInk(inks, letter), /** @type {Palette} */ (kept));
}
