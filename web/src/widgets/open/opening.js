// What the Open control is doing. The screen behind it changes only once a puzzle is chosen.

import { signal } from "@preact/signals";
import { unequalTotals } from "../../game/clues.js";
import { goToPuzzle } from "../../sharing/routes.js";
import { readSource } from "./reading.js";

/** @import { Found } from "./reading.js" */
/** @typedef {{name: string, documents: readonly Found[]}} Pack A source of several puzzles. */
/**
 * @typedef {{kind: "asking"} | {kind: "reading", name: string, download?: number}
 *   | {kind: "failed", name: string, error: unknown} | {kind: "choosing", pack: Pack}
 *   | {kind: "doubting", found: Found}} Step
 */

/** Null while the dialog is closed. */
export const step = signal(/** @type {Step | null} */ (null));
export const pasted = signal("");
/** Kept, so that the next puzzle of a pack does not need the file again. */
export const lastPack = signal(/** @type {Pack | null} */ (null));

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
      if (!left.aborted) moveTo({ kind: "failed", name: names[index], error });
      return;
    }
  }
  if (left.aborted) return;
  if (documents.length === 1) return choose(documents[0]);
  lastPack.value = { name, documents };
  moveTo({ kind: "choosing", pack: lastPack.value });
}

/** @param {Found} found */
export async function choose(found) {
  if (unequalTotals(found.puzzle)) moveTo({ kind: "doubting", found });
  else await leaveFor("play", found);
}

/** @param {"play" | "enter"} screen @param {Found} found */
export async function leaveFor(screen, { puzzle, marks }) {
  await goToPuzzle(screen, puzzle, marks);
  pasted.value = "";
  moveTo(null);
}
