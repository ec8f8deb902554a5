// A puzzle's place in the set that it was opened from.

import { puzzleKey } from "../../game/puzzle.js";
import { nextMember } from "../../game/set.js";
import { addressOf, goTo, readSetAddress } from "../../sharing/routes.js";
import { games } from "../../storage/games.js";
import { loadSet } from "../../storage/sets.js";
import { text } from "../../text/text.js";
import { openMember } from "../../widgets/open/member.js";

/** @import { LoadedMember, LoadedSet } from "../../storage/sets.js" */

/** @typedef {ReturnType<typeof placeIn>} Place */

/**
 * Null if the set has gone, or no longer holds the puzzle: that then plays by itself.
 * @param {import("../../game/puzzle.js").Puzzle} puzzle
 * @param {string} source
 */
export async function placeOf(puzzle, source) {
  const set = await readSetAddress(source)
    .then((address) => loadSet(address, text.peek().language))
    .catch(() => null);
  const key = puzzleKey(puzzle);
  const at = set?.members.findIndex((member) => member.key === key) ?? -1;
  if (!set || at < 0) return null;
  return placeIn(set, at, (next, isSaved) =>
    next ? openMember(next, source, isSaved) : goTo(addressOf("set", source)),
  );
}

/**
 * @param {LoadedSet} set
 * @param {number} at
 * @param {(next: LoadedMember | undefined, isSaved: boolean) => unknown} goOn After a win.
 */
export function placeIn(set, at, goOn) {
  const { members, source } = set;
  const { key } = members[at];

  /** Asked for at the win, whose save may still be on its way. */
  async function standing() {
    const saved = new Map((await games.list()).map((game) => [game.id, game]));
    /** @param {string} each */
    const isSolved = (each) => each === key || Boolean(saved.get(each)?.solved);
    const next = nextMember(members, isSolved, key);
    return {
      solved: members.filter((member) => isSolved(member.key)).length,
      hasNext: Boolean(next),
      goOn: () => goOn(next, !!next && saved.has(next.key)),
    };
  }

  return {
    setTitle: set.title,
    address: addressOf("set", source),
    number: at + 1,
    count: members.length,
    /** A pack's are left to the library, which follows a change of language. */
    title: source.startsWith("pack:") ? "" : members[at].puzzle.title,
    standing,
  };
}
