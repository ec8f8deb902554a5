// What the Open control is doing. The screen behind it changes only once a puzzle is chosen.

import { signal } from "@preact/signals";
import { unequalTotals } from "../../game/clues.js";
import { addressOf, goTo, goToPuzzle } from "../../sharing/routes.js";
import { SolverError } from "../../solver/errors.js";
import { readSource, salvageSource } from "./reading.js";

/** @import { Found } from "./reading.js" */
/** @typedef {{name: string, documents: readonly Found[]}} Pack A source of several puzzles. */
/** @typedef {import("../../solver/protocol").SalvageAnswer} Lists */
/**
 * @typedef {{kind: "asking"} | {kind: "reading", name: string, download?: number}
 *   | {kind: "failed", name: string, error: unknown, lists?: Lists}
 *   | {kind: "choosing", pack: Pack}
 *   | {kind: "doubting", found: Found}} Step
 */

/** Null while the dialog is closed. */
export const step = signal(/** @type {Step | null} */ (null));
export const pasted = signal("");
/** Kept, so that the next puzzle of a pack does not need the file again. */
export const lastPack = signal(/** @type {Pack | null} */ (null));

/** Numbers from a refused source, until clue entry takes them. */
export const carried = signal(/** @type {Lists | null} */ (null));
/** What was assumed in reading the puzzle that has just opened, and the address it opened at. */
export const noted = signal(/** @type {{found: Found, fragment: string} | null} */ (null));

// Refusals of something other than clues in text.
const NOTHING_TO_CARRY = /^(image-|binary-|unreadable-|solver-|link-|internal)|too-|limit|encoding/;

let reading = new AbortController();

/** Leaving a step cancels its reading. @param {Step | null} next */
export function moveTo(next) {
  reading.abort();
  reading = new AbortController();
  step.value = next;
}

/** @param {readonly (File | string)[]} sources Files, or pasted text. */
export async function openSources(sources) {
  const names = sources.map((source) => (typeof source === "string" ? "" : source.name));
  const name = names.join(", ");
  moveTo({ kind: "reading", name });
  const { signal: left } = reading;
  const onDownload = (/** @type {number} */ download) => {
    step.value = { kind: "reading", name, download };
  };
  /** @type {Found[]} */
  const documents = [];
  for (const [index, source] of sources.entries()) {
    try {
      documents.push(...(await readSource(source, left, onDownload)));
    } catch (error) {
      if (!left.aborted) await fail(source, names[index], error);
      return;
    }
  }
  if (left.aborted) return;
  // What a pack leaves out concerns each of its puzzles.
  const skipped = documents.flatMap(({ notes }) => notes.filter(({ code }) => code === "skipped"));
  for (const [at, found] of documents.entries()) {
    documents[at] = { ...found, notes: [...new Set([...found.notes, ...skipped])] };
  }
  if (documents.length === 1) return choose(documents[0]);
  lastPack.value = { name, documents };
  moveTo({ kind: "choosing", pack: lastPack.value });
}

/** @param {File | string} source @param {string} name @param {unknown} error */
async function fail(source, name, error) {
  moveTo({ kind: "failed", name, error });
  if (!(error instanceof SolverError) || NOTHING_TO_CARRY.test(error.code)) return;
  const { signal: left } = reading;
  const lists = await salvageSource(source, left).catch(() => null);
  if (lists && !left.aborted) step.value = { kind: "failed", name, error, lists };
}

/** @param {Lists} lists */
export function carry(lists) {
  carried.value = lists;
  goTo(addressOf("enter"));
  moveTo(null);
}

/** Opens it with its rows as its columns. Another tap swaps them back. @param {Found} found */
export function swapSides(found) {
  const { puzzle } = found;
  const swapped = { ...puzzle, rows: puzzle.columns, columns: puzzle.rows };
  return leaveFor("play", { ...found, puzzle: swapped, marks: null, picture: null });
}

/** @param {Found} found */
export async function choose(found) {
  if (unequalTotals(found.puzzle)) moveTo({ kind: "doubting", found });
  else await leaveFor("play", found);
}

/** @param {"play" | "enter"} screen @param {Found} found */
export async function leaveFor(screen, found) {
  await goToPuzzle(screen, found.puzzle, found.marks);
  noted.value = screen === "play" ? { found, fragment: location.hash } : null;
  pasted.value = "";
  moveTo(null);
}
