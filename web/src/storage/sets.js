// A set is a titled, ordered list of puzzles: a pack of the library, a saved set, or a link's.

import { puzzleKey } from "../game/puzzle.js";
import { isGrid, isList, isPicture, isPuzzle, isRecord } from "../game/validation.js";
import { LinkError } from "../sharing/links.js";
import { loadIndex, loadPack } from "./library.js";
import { keepBoth, RecordKind, textOf } from "./records.js";

/** @import { Puzzle, Rows } from "../game/puzzle.js" */
/** @import { SetAddress } from "../sharing/routes.js" */
/** @import { Options } from "../solver/extras.js" */
/** @import { LibraryEntry, Listing } from "./library.js" */

/**
 * @typedef {object} Member
 * @property {Puzzle} puzzle Its title is not to be shown to a player until it is won.
 * @property {Rows} [picture] Its maker's answer. It goes into files and booklets, never into links.
 * @property {Rows} [marks] Those that its file held.
 *
 * @typedef {{title: string, members: readonly Member[]}} SavedSet
 *
 * @typedef {Member & {key: string, listing: Listing | undefined}} LoadedMember The library's listing
 *   gives a picture's effort without the solver.
 * @typedef {{source: string, title: string, members: readonly LoadedMember[]}} LoadedSet
 */

/** @type {RecordKind<SavedSet>} */
export const sets = new RecordKind({
  prefix: "set:",
  /** @returns {SavedSet | null} */
  read({ title, members }) {
    if (!isList(members, 0, Infinity, (each) => isRecord(each) && isPuzzle(each.puzzle)))
      return null;
    return { title: textOf(title), members: /** @type {Member[]} */ (members).map(soundPartOf) };
  },
  write: ({ title, members }) => ({ title, members: members.map(soundPartOf) }),
  merge: keepBoth,
});

/** A damaged picture or marks do not cost the puzzle. @param {Member} member @returns {Member} */
function soundPartOf({ puzzle, picture, marks }) {
  const fits =
    isPicture(picture, puzzle.palette.length) &&
    picture.length === puzzle.rows.length &&
    picture[0].length === puzzle.columns.length;
  return { puzzle, ...(fits && { picture }), ...(isGrid(marks, puzzle) && { marks }) };
}

/**
 * The set that an address names, whole. It writes nothing.
 * @param {SetAddress} address
 * @param {"en" | "ja"} language For the library's titles.
 * @param {Options} [options]
 * @returns {Promise<LoadedSet>}
 */
export async function loadSet(address, language, options) {
  const [{ byKey }, set] = await Promise.all([loadIndex(), contentOf(address, language, options)]);
  const members = set.members.map((member) => {
    const key = puzzleKey(member.puzzle);
    return { ...member, key, listing: byKey.get(key) };
  });
  return { source: address.source, title: set.title, members };
}

/**
 * @param {SetAddress} address
 * @param {"en" | "ja"} language
 * @param {Options} [options]
 * @returns {Promise<SavedSet>}
 */
async function contentOf(address, language, options) {
  if (address.kind === "link") {
    const { title, puzzles } = address.set;
    return { title, members: puzzles.map((puzzle) => ({ puzzle })) };
  }
  if (address.kind === "saved") {
    const set = await sets.load(address.id);
    if (typeof set === "string") throw new LinkError("set-missing");
    return set;
  }
  const pack = await loadPack(address.id, options);
  if (!pack) throw new LinkError("link-damaged");
  const members = pack.entries.map((entry) => memberOf(entry, language));
  return { title: pack.title[language], members };
}

/** @param {LibraryEntry} entry @param {"en" | "ja"} language @returns {Member} */
export const memberOf = ({ puzzle, title, picture }, language) => ({
  puzzle: { ...puzzle, title: title[language] },
  picture,
});
