// The daily puzzle follows from the date alone, so everyone gets the same one without a server.

import { laterOnly, RecordKind } from "./records.js";

/** @import { GenerateRequest } from "../solver/protocol" */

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
 * The `puzzleKey` of each daily puzzle opened so far, filed under its seed, so that its game can be
 * shown and opened again without the solver.
 * @type {RecordKind<{key: string}>}
 */
export const dailies = new RecordKind({
  prefix: "daily:",
  read: ({ key }) => (typeof key === "string" ? { key } : null),
  write: ({ key }) => ({ key }),
  merge: laterOnly,
});
