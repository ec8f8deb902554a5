// The daily puzzle follows from the date alone, so everyone gets the same one without a server.

import { puzzleKey } from "../../game/puzzle.js";
import { isRecord } from "../../game/shape.js";
import { listRecords, writeRecord } from "../../storage/records.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { GenerateRequest } from "../../solver/protocol" */

const PREFIX = "daily:";
const VERSION = 1;

/** From Sunday to Saturday. Changing this changes every day's puzzle. */
const WEEK = /** @type {const} */ ([
  [20, "medium"],
  [10, "easy"],
  [10, "medium"],
  [15, "easy"],
  [15, "medium"],
  [10, "hard"],
  [15, "hard"],
]);

/**
 * @param {Date} date Its day is the one on the player's own calendar.
 * @returns {GenerateRequest} The seed is the date's digits, such as 20270131.
 */
export function dailyRequest(date) {
  const [side, difficulty] = WEEK[date.getDay()];
  const seed = 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate();
  return { width: side, height: side, difficulty, seed };
}

/**
 * Notes which save is the day's, so that it can be shown and opened again without the solver.
 * @param {number} seed
 * @param {Puzzle} puzzle
 */
export function rememberDaily(seed, puzzle) {
  const record = { version: VERSION, updated: Date.now(), key: puzzleKey(puzzle) };
  return writeRecord(PREFIX + seed, record);
}

/** The `puzzleKey` of each daily puzzle opened so far, by its seed. */
export async function dailyKeys() {
  const records = await listRecords(PREFIX);
  return new Map(
    records.map(([name, record]) => [
      Number(name.slice(PREFIX.length)),
      isRecord(record) ? String(record.key) : "",
    ]),
  );
}
