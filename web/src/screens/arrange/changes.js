// The changes that can be made to a set. None alters the set that it is given.

/** @import { Member, SavedSet } from "../../storage/sets.js" */

/**
 * A puzzle that is there already is not added again, since both would be one game.
 * @param {SavedSet} set
 * @param {readonly Member[]} members
 * @returns {SavedSet}
 */
export function added(set, members) {
  const keys = new Set(set.members.map(({ key }) => key));
  const fresh = members.filter(({ key }) => keys.size < keys.add(key).size);
  return { ...set, members: [...set.members, ...fresh] };
}

/** @param {SavedSet} set @param {number} at @returns {SavedSet} */
export const removed = (set, at) => ({ ...set, members: set.members.filter((_, it) => it !== at) });

/** @param {SavedSet} set @param {number} from @param {number} to @returns {SavedSet} */
export function moved(set, from, to) {
  const members = [...set.members];
  members.splice(to, 0, ...members.splice(from, 1));
  return { ...set, members };
}

/** @param {SavedSet} set @param {number} at @param {string} title @returns {SavedSet} */
export function renamed(set, at, title) {
  const members = [...set.members];
  members[at] = { ...members[at], puzzle: { ...members[at].puzzle, title } };
  return { ...set, members };
}
