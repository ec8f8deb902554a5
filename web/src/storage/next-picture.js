// Which of the library's pictures to offer.

/** @import { Index, Listing } from "./library.js" */
/** @typedef {{key?: string, width: number, height: number}} Played */

/**
 * The next unsolved picture of the same pack, or else the one most like the puzzle just played.
 * @param {Index} index
 * @param {readonly {id: string, solved: boolean}[]} games
 * @param {Played} [played] Without it, the library's first unsolved picture.
 * @returns {Listing | undefined} Nothing once all are solved.
 */
export function nextListing({ listings, byKey }, games, played) {
  const solved = new Set(games.filter((game) => game.solved).map((game) => game.id));
  const open = listings.filter(({ key }) => !solved.has(key) && key !== played?.key);
  if (!played) return open[0];
  const last = byKey.get(played.key ?? "");
  const following = last && open.find((it) => it.pack === last.pack && it.number > last.number);
  if (following) return following;
  /** Twice the cells weighs as much as a point of effort. @param {Listing} listing */
  const distance = ({ width, height, effort }) =>
    Math.abs(Math.log2((width * height) / (played.width * played.height))) +
    (last ? Math.abs(effort - last.effort) : 0);
  return open.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The pictures never opened that suit an order for a square puzzle.
 * @param {Index} index
 * @param {readonly {id: string}[]} games
 * @param {{side: number, difficulty: string}} order
 */
export function unplayedListings({ listings }, games, { side, difficulty }) {
  const opened = new Set(games.map((game) => game.id));
  return listings.filter(
    (listing) =>
      !opened.has(listing.key) &&
      listing.difficulty === difficulty &&
      listing.inks === 1 &&
      Math.max(listing.width, listing.height) === side,
  );
}
