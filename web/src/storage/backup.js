// Every record in one file, for moving to another browser or keeping safe.

import { isRecord, isWhole } from "../game/shape.js";
import { listRecords, updateRecord } from "./records.js";

const FORMAT = "nonogram-saves";
const VERSION = 1;

export async function exportRecords() {
  const records = Object.fromEntries(await listRecords());
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/**
 * Where both sides have a record, the one changed last is kept.
 * @param {string} json
 * @returns {Promise<number | "newer" | "unreadable">} How many records the file held.
 */
export async function importRecords(json) {
  const backup = parse(json);
  if (!isRecord(backup) || backup.format !== FORMAT) return "unreadable";
  if (isWhole(backup.version, VERSION + 1)) return "newer";
  if (!isRecord(backup.records)) return "unreadable";
  const records = Object.entries(backup.records);
  for (const [key, record] of records) {
    await updateRecord(key, (old) =>
      changedAt(old) >= changedAt(record) ? (old ?? record) : record,
    );
  }
  return records.length;
}

/** @param {unknown} record */
const changedAt = (record) =>
  isRecord(record) && isWhole(record.updated, 0) ? record.updated : -1;

/** @param {string} json @returns {unknown} */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
