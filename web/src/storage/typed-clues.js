// Clues that are being typed in: one record for a new puzzle, and one for each being corrected.

import { isPalette, isPuzzle } from "../game/validation.js";
import { keepBoth, RecordKind, textOf } from "./records.js";

/**
 * The text is kept as typed, readable or not.
 * @typedef {object} TypedClues
 * @property {string} rows One clue a line.
 * @property {string} columns
 * @property {import("../game/puzzle.js").Palette} palette Bare numbers take the first ink.
 * @property {string} title
 * @property {import("../game/puzzle.js").Puzzle} [givensFrom] The puzzle whose given cells it keeps.
 */

/** @type {RecordKind<TypedClues>} */
export const clueEntries = new RecordKind({
  prefix: "sheet:",
  migrations: [(typedClues) => typedClues], // version 2 only adds `givensFrom`
  /** @returns {TypedClues | null} */
  read({ rows, columns, palette, title, givensFrom }) {
    if (typeof rows !== "string" || typeof columns !== "string" || !isPalette(palette)) return null;
    return {
      rows,
      columns,
      palette,
      title: textOf(title),
      ...(isPuzzle(givensFrom) && { givensFrom }),
    };
  },
  write: ({ rows, columns, palette, title, givensFrom }) => ({
    ...{ title, palette, rows, columns },
    ...(givensFrom ? { givensFrom } : { version: 1 }),
  }),
  merge: keepBoth,
});
