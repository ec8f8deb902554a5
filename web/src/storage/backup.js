// Every record in one file, for moving to another browser or keeping safe.

import { isRecord, isWhole } from "../game/validation.js";
import { dailies } from "./daily.js";
import { listRecords, updateRecord } from "./database.js";
import { drawings } from "./drawings.js";
import { games } from "./games.js";
import { changedLast } from "./records.js";
import { clueEntries } from "./typed-clues.js";

const FORMAT = "nonogram-saves";
const VERSION = 1;
const KINDS = [games, drawings, clueEntries, dailies];

export async function exportRecords() {
  const records = Object.fromEntries(await listRecords());
  return JSON.stringify({ format: FORMAT, version: VERSION, records });
}

/**
 * Where both sides have a record, its kind merges them.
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
    const kind = KINDS.find(({ prefix }) => key.startsWith(prefix));
    if (kind) await kind.receive(key.slice(kind.prefix.length), record);
    else await updateRecord(key, (old) => changedLast(old, record));
  }
  return records.length;
}

/** @param {string} json @returns {unknown} */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
