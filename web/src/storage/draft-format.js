// A draft as it is stored. A change to this shape needs a new version, and a migration in `readDraft`.

import { MAX_SIDE } from "../game/puzzle.js";
import { isList, isPalette, isRecord, isWhole } from "../game/shape.js";

/** @import { Rows } from "../game/puzzle.js" */
/** @import { Drawing } from "./drawings.js" */

const VERSION = 1;

/** @param {Drawing} drawing @param {number} updated */
export function writeDraft({ picture, palette, title, author, copyright }, updated) {
  return { version: VERSION, updated, title, author, copyright, palette, picture };
}

/**
 * @param {unknown} record
 * @returns {(Drawing & {updated: number}) | "newer" | "damaged"}
 */
export function readDraft(record) {
  if (isNewer(record)) return "newer";
  if (!isRecord(record) || record.version !== VERSION) return "damaged";
  const { picture, palette, updated } = record;
  if (!isPalette(palette) || !isPicture(picture, palette.length)) return "damaged";
  /** @param {unknown} value */
  const textOf = (value) => (typeof value === "string" ? value : "");
  return {
    picture,
    palette,
    title: textOf(record.title),
    author: textOf(record.author),
    copyright: textOf(record.copyright),
    updated: isWhole(updated, 0) ? updated : 0,
  };
}

/** @param {unknown} record */
export const isNewer = (record) => isRecord(record) && isWhole(record.version, VERSION + 1);

/** @param {unknown} value @param {number} inkCount @returns {value is Rows} */
function isPicture(value, inkCount) {
  const width = Array.isArray(value) ? value[0]?.length : 0;
  /** @param {unknown} row */
  const isRow = (row) => isList(row, width, width, (cell) => isWhole(cell, 0, inkCount));
  return isWhole(width, 1, MAX_SIDE) && isList(value, 1, MAX_SIDE, isRow);
}
