// Clues that are being typed in. A change to their stored shape needs a new version, and a migration
// in `readSheet`.

import { isPalette, isRecord, isWhole } from "../game/shape.js";

/**
 * The text is kept as typed, readable or not.
 * @typedef {object} Sheet
 * @property {string} rows One clue a line.
 * @property {string} columns
 * @property {import("../game/puzzle.js").Palette} palette Bare numbers take the first ink.
 * @property {string} title
 */

const VERSION = 1;

/** @param {Sheet} sheet @param {number} updated */
export function writeSheet({ rows, columns, palette, title }, updated) {
  return { version: VERSION, updated, title, palette, rows, columns };
}

/** @param {unknown} record @returns {Sheet | "newer" | null} */
export function readSheet(record) {
  if (isRecord(record) && isWhole(record.version, VERSION + 1)) return "newer";
  if (!isRecord(record) || record.version !== VERSION) return null;
  const { rows, columns, palette, title } = record;
  if (typeof rows !== "string" || typeof columns !== "string" || !isPalette(palette)) return null;
  return { rows, columns, palette, title: typeof title === "string" ? title : "" };
}
