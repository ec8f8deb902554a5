// What the maker of a set sees of a puzzle. They may mean to play it too, so nothing is given away
// unless they ask.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/thumbnail.jsx";
import { marksOfPicture } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { text } from "../../text/text.js";

/** @import { Member } from "../../storage/sets.js" */

/**
 * @typedef {object} Known
 * @property {import("../../storage/library.js").Index} index
 * @property {Awaited<ReturnType<typeof import("../../storage/games.js").games.list>>} saved
 * @property {Set<string>} won The keys of the puzzles that have been solved.
 */

const showsAll = signal(false);

/** @param {Member} member @param {Known} known */
export const isShown = ({ key, isOwn }, { won }) => showsAll.value || isOwn || won.has(key);

export function RevealSwitch() {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={showsAll.value}
        onChange={(event) => {
          showsAll.value = event.currentTarget.checked;
        }}
      />
      {text.value.sets.reveal}
    </label>
  );
}

/** @param {{member: Member, known: Known}} props */
export function MemberArt({ member, known }) {
  const { puzzle } = member;
  const picture = isShown(member, known) && member.picture;
  const marks = useMemo(() => picture && marksOfPicture(puzzle, picture), [picture]);
  return (
    <span class="arrange-art" aria-hidden="true">
      {marks ? <Thumbnail puzzle={puzzle} marks={marks} /> : "?"}
    </span>
  );
}

/** Its size, colours and effort. @param {Member} member @param {Known} known */
export function factsOf({ key, puzzle }, { index }) {
  const { app, home } = text.value;
  const [inks, listing] = [puzzle.palette.length, index.byKey.get(key)];
  const facts = [
    app.size(widthOf(puzzle), heightOf(puzzle)),
    inks > 1 && home.library.inks(inks),
    listing && home.library.effort(listing.effort),
  ];
  return facts.filter(Boolean).join(" · ");
}
