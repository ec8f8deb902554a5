// A set is a titled, ordered list of puzzles: a pack of the library, a saved set, or a link's.

import { hashOf, puzzleKey } from "../game/puzzle.js";
import { isGrid, isList, isPicture, isPuzzle, isRecord } from "../game/validation.js";
import { LinkError } from "../sharing/links.js";
import { loadIndex, loadPack } from "./library.js";
import { areAlike, keepBoth, newRecordId, RecordKind, textOf } from "./records.js";

/** @import { Puzzle, Rows } from "../game/puzzle.js" */
/** @import { SetAddress } from "../sharing/routes.js" */
/** @import { Options } from "../solver/extras.js" */
/** @import { LibraryEntry, Listing } from "./library.js" */

/**
 * @typedef {object} Member
 * @property {string} key Its `puzzleKey`, kept so that listing sets hashes nothing.
 * @property {Puzzle} puzzle Its title is not to be shown to a player until it is won.
 * @property {Rows} [picture] Its maker's answer. It goes into files and booklets, never into links.
 * @property {Rows} [marks] Those that its file held.
 * @property {true} [isOwn] Whether the user made it, and so knows its title and picture.
 *
 * @typedef {{title: string, members: readonly Member[]}} SavedSet
 *
 * @typedef {Member & {listing: Listing | undefined}} LoadedMember The library's listing gives a
 *   picture's effort without the solver.
 * @typedef {{source: string, title: string, members: readonly LoadedMember[]}} LoadedSet
 */

/** @type {RecordKind<SavedSet>} */
export const sets = new RecordKind({
  prefix: "set:",
  /** @returns {SavedSet | null} */
  read({ title, members }) {
    if (!isList(members, 0, Infinity, (each) => isRecord(each) && isPuzzle(each.puzzle)))
      return null;
    return { title: textOf(title), members: /** @type {Member[]} */ (members).map(memberOf) };
  },
  write: ({ title, members }) => ({ title, members: members.map(memberOf) }),
  merge: keepBoth,
});

/**
 * Keeps all that is sound: a damaged picture or marks do not cost the puzzle.
 * @param {{puzzle: Puzzle} & {[Part in Exclude<keyof Member, "puzzle">]?: unknown}} parts
 * @returns {Member}
 */
export function memberOf({ key, puzzle, picture, marks, isOwn }) {
  const fits =
    isPicture(picture, puzzle.palette.length) &&
    picture.length === puzzle.rows.length &&
    picture[0].length === puzzle.columns.length;
  return {
    key: textOf(key) || puzzleKey(puzzle),
    puzzle,
    ...(fits && { picture }),
    ...(isGrid(marks, puzzle) && { marks }),
    ...(isOwn === true && { isOwn }),
  };
}

/** @param {LibraryEntry} entry @param {"en" | "ja"} language @returns {Member} */
export const memberOfEntry = ({ key, puzzle, title, picture }, language) => ({
  key,
  puzzle: { ...puzzle, title: title[language] },
  picture,
});

/**
 * Saves a set that came in a link or a file, unless it is here already.
 * @param {SavedSet} set
 * @returns {Promise<string>} Its id.
 */
export async function fileSet(set) {
  const twin = (await sets.list()).find((saved) => holds(saved, set));
  if (twin) return twin.id;
  // Two devices that open the same link agree on its id, so that an import does not double it.
  const usual = hashOf([set.title, set.members.map(({ key }) => key)]);
  const id = (await sets.load(usual)) === "missing" ? usual : newRecordId();
  await sets.save(id, set);
  return id;
}

/** Whether a saved set has all that another has, as a set has of its link. @param {SavedSet} saved @param {SavedSet} set */
function holds(saved, { title, members }) {
  /** @param {Member} member */
  const outward = ({ key, puzzle }) => [
    ...[key, puzzle.title, puzzle.author, puzzle.copyright],
    ...puzzle.palette.map(({ letter, colour }) => letter + colour),
  ];
  /** @param {Member} member @param {number} at */
  function isHeld(member, at) {
    const own = saved.members[at];
    return (
      areAlike(outward(own), outward(member)) &&
      (!member.picture || areAlike(own.picture, member.picture)) &&
      (!member.marks || areAlike(own.marks, member.marks))
    );
  }
  return saved.title === title && saved.members.length === members.length && members.every(isHeld);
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
  const members = set.members.map((member) => ({ ...member, listing: byKey.get(member.key) }));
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
    return { title, members: puzzles.map((puzzle) => memberOf({ puzzle })) };
  }
  if (address.kind === "saved") {
    const set = await sets.load(address.id);
    if (typeof set === "string")
      throw new LinkError(set === "newer" ? "link-newer" : "set-missing");
    return set;
  }
  const pack = await loadPack(address.id, options);
  if (!pack) throw new LinkError("link-damaged");
  const members = pack.entries.map((entry) => memberOfEntry(entry, language));
  return { title: pack.title[language], members };
}
