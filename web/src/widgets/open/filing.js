// Opening a set. It is loaded on demand, since most sources hold one puzzle.

import { addressOf, parseAddress, ROUTES, sourceOf } from "../../sharing/routes.js";
import { checkSet } from "../../sharing/set-links.js";
import { fileSet, memberOf } from "../../storage/sets.js";

/** @import { Found } from "./reading.js" */

/** What was assumed in reading each puzzle of this visit's sets, by key. @type {Map<string, Found["notes"]>} */
export const notesOf = new Map();

/** Rejects if a set's link is cut, so that the dialog can say so. @param {string} fragment */
export async function checked(fragment) {
  const address = parseAddress(fragment);
  if (address) await ROUTES[address.route](address.rest);
  return fragment;
}

/**
 * Saves the puzzles of a source as a set. Null if they are more than a set holds.
 * @param {string} title
 * @param {readonly Found[]} documents
 * @returns {Promise<string | null>} Its address.
 */
export async function fileFound(title, documents) {
  try {
    checkSet(documents.map(({ puzzle }) => puzzle));
  } catch {
    return null;
  }
  const members = documents.map(memberOf);
  const id = await fileSet({ title, members });
  for (const [at, { key }] of members.entries()) notesOf.set(key, documents[at].notes);
  return addressOf("set", sourceOf("saved", id));
}
