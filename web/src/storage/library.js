// The built-in pictures, which the build has proved and graded.

import { puzzleKey, puzzleOfPicture } from "../game/puzzle.js";

/** @import { Puzzle, Rows } from "../game/puzzle.js" */

/**
 * @typedef {object} LibraryEntry
 * @property {string} key Its `puzzleKey`.
 * @property {number} number Its name until it is solved.
 * @property {{en: string, ja: string}} title Not to be shown until the puzzle is solved.
 * @property {"easy" | "medium" | "hard"} difficulty
 * @property {Puzzle} puzzle Untitled, so that its link gives nothing away.
 * @property {Rows} picture
 */

/** @type {Promise<LibraryEntry[]> | undefined} */
let library;

export function loadLibrary() {
  library ??= import("../generated/library.json").then(({ default: entries }) =>
    entries.map(({ title, difficulty, palette, picture: rows }, at) => {
      const symbols = `.${palette.length > 1 ? palette.map((ink) => ink.letter).join("") : "#"}`;
      const picture = rows.map((row) => Array.from(row, (symbol) => symbols.indexOf(symbol)));
      const puzzle = puzzleOfPicture(picture, palette);
      const grade = /** @type {LibraryEntry["difficulty"]} */ (difficulty);
      return { key: puzzleKey(puzzle), number: at + 1, title, difficulty: grade, puzzle, picture };
    }),
  );
  return library;
}
