// The entry screen's drafts: one for a new puzzle, and one for each puzzle being corrected.

import { deleteRecord, readRecord, updateRecord, watchRecord } from "./records.js";
import { readSheet, writeSheet } from "./sheet-format.js";

/** @import { Sheet } from "./sheet-format.js" */

const PREFIX = "sheet:";

/** @param {string} id */
export const loadSheet = async (id) => readSheet(await readRecord(PREFIX + id));

/** @param {string} id @param {Sheet} sheet */
export function saveSheet(id, sheet) {
  const record = writeSheet(sheet, Date.now());
  return updateRecord(PREFIX + id, (old) => (readSheet(old) === "newer" ? old : record));
}

/** @param {string} id */
export async function deleteSheet(id) {
  if ((await loadSheet(id)) !== "newer") await deleteRecord(PREFIX + id);
}

/** Hears when another tab saves the sheet. @param {string} id @param {() => void} listener */
export const watchSheet = (id, listener) => watchRecord(PREFIX + id, listener);
