// The studio's drafts.

import { puzzleOfPicture } from "../game/runs.js";
import { isNewer, readDraft, writeDraft } from "./draft-format.js";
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

export const newDrawingId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @param {Drawing} drawing @returns {Puzzle} */
export function puzzleOfDrawing({ picture, palette, title, author, copyright }) {
  return { ...puzzleOfPicture(picture, palette), title, author, copyright };
}

/** @returns {Promise<Draft[]>} The latest first. */
export async function listDrawings() {
  const drafts = (await listRecords(PREFIX)).flatMap(([key, record]) => {
    const drawing = readDraft(record);
    return typeof drawing === "string" ? [] : [{ ...drawing, id: key.slice(PREFIX.length) }];
  });
  return drafts.sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export async function loadDrawing(id) {
  const record = await readRecord(PREFIX + id);
  return record === undefined ? "missing" : readDraft(record);
}

/** @param {string} id @param {Drawing} drawing */
export function saveDrawing(id, drawing) {
  const record = writeDraft(drawing, Date.now());
  return updateRecord(PREFIX + id, (old) => (isNewer(old) ? old : record));
}

/** @param {string} id */
export const deleteDrawing = (id) => deleteRecord(PREFIX + id);

/** Hears when another tab saves the drawing. @param {string} id @param {() => void} listener */
export const watchDrawing = (id, listener) => watchRecord(PREFIX + id, listener);
