// From a file or pasted text to the puzzles in it. Python knows the formats.

import { puzzleAt } from "../../sharing/routes.js";
import { call, SolverError } from "../../solver/client.js";

/** @typedef {import("../../solver/protocol").FoundData} Found */

// As in Python. A larger file is refused here, before any of it is copied.
const MAX_MEGABYTES = 16;

/** @param {Parameters<typeof readTitled>} request @returns {Promise<readonly Found[]>} At least one. */
export const readSource = async (...request) => (await readTitled(...request)).documents;

/**
 * The puzzles in a source, and the title of their set if it names one.
 * @param {File | string} source
 * @param {AbortSignal} [signal]
 * @param {(fraction: number) => void} [onDownload]
 * @param {string} [encoding] A file's, which is otherwise guessed.
 * @returns {Promise<import("../../solver/protocol").ReadAnswer>}
 */
export async function readTitled(source, signal, onDownload, encoding = "") {
  // One whole link of ours opens without waiting for the solver.
  const fragment = fragmentIn(source);
  const linked = fragment && (await puzzleAt(fragment));
  if (linked) return { title: "", documents: [{ ...linked, picture: null, notes: [] }] };
  const file = typeof source === "string" ? new File([source], "") : source;
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    const message = `the file is too large: the limit is ${MAX_MEGABYTES} MB`;
    throw refusal("file-too-large", message, { megabytes: MAX_MEGABYTES });
  }
  const content = await base64Of(file);
  return call("read", { content, name: file.name, encoding }, { signal, onDownload });
}

/** The address in a source that is one link and no more. @param {File | string} source */
export const fragmentIn = (source) =>
  typeof source === "string" ? /^[^\s#]*(#\/\S+)$/.exec(source.trim())?.[1] : undefined;

/**
 * The numbers in a source that was refused, as two lists, or null if it has none.
 * @param {File | string} source
 * @param {AbortSignal} signal
 * @param {string} encoding
 */
export async function salvageSource(source, signal, encoding) {
  const file = typeof source === "string" ? new File([source], "") : source;
  const content = await base64Of(file);
  const lists = await call("salvage", { content, name: file.name, encoding }, { signal });
  return lists.rows || lists.columns ? lists : null;
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(refusal("unreadable-file", "the file cannot be read", {}));
    reader.readAsDataURL(file);
  });
}

/** @param {string} code @param {string} message @param {Record<string, number>} parameters */
const refusal = (code, message, parameters) =>
  new SolverError({ code, message, parameters, place: null });
