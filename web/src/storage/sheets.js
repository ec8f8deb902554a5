// Clues that are being typed in. A change to their stored shape needs a new version, and a migration
// in `readSheet`.

import { isPalette, isRecord, isWhole } from "../game/shape.js";
import { deleteRecord, readRecord, updateRecord, watchRecord } from "./records.js";

/**
 * The text is kept as typed, readable or not.
 * @typedef {object} Sheet
 * @property {string} rows One clue a line.
 * @property {string} columns
 * @property {import("../game/puzzle.js").Palette} palette Bare numbers take the first ink.
 * @property {string} title
 */

const PREFIX = "sheet:";
const VERSION = 1;

/** @param {string} id */
export const loadSheet = async (id) => readSheet(await readRecord(PREFIX + id));

/** @param {string} id @param {Sheet} sheet */
export function saveSheet(id, { rows, columns, palette, title }) {
  const record = { version: VERSION, updated: Date.now(), title, palette, rows, columns };
  return updateRecord(PREFIX + id, (old) => (isNewer(old) ? old : record));
}

/** @param {string} id */
export async function deleteSheet(id) {
  if ((await loadSheet(id)) !== "newer") await deleteRecord(PREFIX + id);
}

/** Hears when another tab saves the sheet. @param {string} id @param {() => void} listener */
export const watchSheet = (id, listener) => watchRecord(PREFIX + id, listener);

/** @param {unknown} record @returns {Sheet | "newer" | null} */
export function readSheet(record) {
  if (isNewer(record)) return "newer";
  if (!isRecord(record) || record.version !== VERSION) return null;
  const { rows, columns, palette, title } = record;
  if (typeof rows !== "string" || typeof columns !== "string" || !isPalette(palette)) return null;
  return { rows, columns, palette, title: typeof title === "string" ? title : "" };
}

/** @param {unknown} record */
const isNewer = (record) => isRecord(record) && isWhole(record.version, VERSION + 1);
