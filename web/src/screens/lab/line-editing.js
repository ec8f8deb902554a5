// The line under study, and the ways of changing it.

import { blankMark, CROSS, EMPTY, knownValue, markOf } from "../../game/cell.js";
import { parseClue } from "../../game/clues.js";
import { sparePalette } from "../../game/palette.js";
import { PLAIN } from "../../game/puzzle.js";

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
  const palette = paletteFor(typed, PLAIN);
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
  const palette = paletteFor(typed, line.palette);
  const clue = parseClue(typed, palette);
  if (!clue) return null;
  if (palette === line.palette) return { ...line, clue };
  /** @param {number} mark */
  function inNewPalette(mark) {
    const value = knownValue(mark);
    if (value === EMPTY) return CROSS;
    const ink = value
      ? palette.findIndex((each) => each.letter === line.palette[value - 1].letter) + 1
      : 0;
    return ink ? markOf(ink) : blankMark(palette.length);
  }
  return { clue, palette, cells: line.cells.map(inNewPalette) };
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
 * The inks that a typed clue needs. The present ones are kept while they will do.
 * @param {string} typed
 * @param {SharedLine["palette"]} palette
 */
function paletteFor(typed, palette) {
  const letters = new Set(
    typed
      .normalize("NFKC")
      .toLowerCase()
      .match(/(?<=\d)[a-z]/g),
  );
  if (letters.size === 0) return palette.length === 1 ? palette : PLAIN;
  const known = palette.map((ink) => ink.letter);
  if ([...letters].every((letter) => known.includes(letter))) return palette;
  return sparePalette([...new Set(["a", ...letters])].sort());
}
