// The studio's drafts. A change to their stored shape needs a new version, and a migration in
// `readDrawing`.

import { MAX_SIDE } from "../game/puzzle.js";
import { puzzleOfPicture } from "../game/runs.js";
import { isList, isPalette, isRecord, isWhole } from "../game/shape.js";
import { deleteRecord, listRecords, readRecord, updateRecord, watchRecord } from "./records.js";

/** @import { Palette, Puzzle, Rows } from "../game/puzzle.js" */

/**
 * @typedef {object} Drawing
 * @property {Rows} picture
 * @property {Palette} palette
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 */
/** @typedef {Drawing & {id: string, updated: number}} Draft It opens at `#/studio/<id>`. */

const PREFIX = "drawing:";
const VERSION = 1;

export const newDrawingId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {Drawing} drawing @returns {Puzzle} */
export function puzzleOfDrawing({ picture, palette, title, author, copyright }) {
  return { ...puzzleOfPicture(picture, palette), title, author, copyright };
}

/** @returns {Promise<Draft[]>} The latest first. */
export async function listDrawings() {
  const drafts = (await listRecords(PREFIX)).flatMap(([key, record]) => {
    const drawing = readDrawing(record);
    return typeof drawing === "string" ? [] : [{ ...drawing, id: key.slice(PREFIX.length) }];
  });
  return drafts.sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export async function loadDrawing(id) {
  const record = await readRecord(PREFIX + id);
  return record === undefined ? "missing" : readDrawing(record);
}

/** @param {string} id @param {Drawing} drawing */
export function saveDrawing(id, drawing) {
  const record = writeDrawing(drawing, Date.now());
  return updateRecord(PREFIX + id, (old) => (isNewer(old) ? old : record));
}

/** @param {string} id */
export const deleteDrawing = (id) => deleteRecord(PREFIX + id);

/** Hears when another tab saves the drawing. @param {string} id @param {() => void} listener */
export const watchDrawing = (id, listener) => watchRecord(PREFIX + id, listener);

/** @param {Drawing} drawing @param {number} updated */
export function writeDrawing({ picture, palette, title, author, copyright }, updated) {
  return { version: VERSION, updated, title, author, copyright, palette, picture };
}

/**
 * @param {unknown} record
 * @returns {(Drawing & {updated: number}) | "newer" | "damaged"}
 */
export function readDrawing(record) {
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
const isNewer = (record) => isRecord(record) && isWhole(record.version, VERSION + 1);

/** @param {unknown} value @param {number} inkCount @returns {value is Rows} */
function isPicture(value, inkCount) {
  const width = Array.isArray(value) ? value[0]?.length : 0;
  /** @param {unknown} row */
  const isRow = (row) => isList(row, width, width, (cell) => isWhole(cell, 0, inkCount));
  return isWhole(width, 1, MAX_SIDE) && isList(value, 1, MAX_SIDE, isRow);
}
