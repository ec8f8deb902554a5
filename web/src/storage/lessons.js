// The lessons that have been passed. Each has a record, filed under its name, with nothing in it.

import { laterOnly, RecordKind } from "./records.js";

/** @type {RecordKind<{}>} */
export const passedLessons = new RecordKind({
  prefix: "lesson:",
  read: () => ({}),
  write: () => ({}),
  merge: laterOnly,
});
