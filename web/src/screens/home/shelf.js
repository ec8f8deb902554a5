// Everything that the home screen offers, gathered from the library and the saves.

import { EMPTY, inkOf } from "../../game/cell.js";
import { isBlank } from "../../game/marks.js";
import { isWon } from "../../game/runs.js";
import { listDrawings } from "../../storage/drawings.js";
import { listGames } from "../../storage/games.js";
import { loadLibrary } from "../../storage/library.js";
import { dailyKeys } from "./daily.js";

/** @import { LibraryEntry } from "../../storage/library.js" */

/** @typedef {Awaited<ReturnType<typeof listGames>>[number]} SavedGame */
/** @typedef {LibraryEntry & {game: SavedGame | undefined}} ShelvedEntry */
/** @typedef {Awaited<ReturnType<typeof loadShelf>>} Shelf */

export async function loadShelf() {
  const [entries, games, drafts, keyOfSeed] = await Promise.all([
    loadLibrary(),
    listGames(),
    listDrawings(),
    dailyKeys(),
  ]);
  const gameOf = new Map(games.map((game) => [game.key, game]));
  const libraryKeys = new Set(entries.map((entry) => entry.key));
  return {
    /** @type {ShelvedEntry[]} */
    library: entries.map((entry) => ({ ...entry, game: gameOf.get(entry.key) })),
    ownGames: games.filter((game) => !libraryKeys.has(game.key)),
    drafts,
    unfinished: games.find(isUnfinished),
    /** @param {number} seed */
    dailyGame: (seed) => gameOf.get(keyOfSeed.get(seed) ?? ""),
  };
}

/** @param {SavedGame} game */
export const isUnfinished = ({ puzzle, history: { marks } }) =>
  !isBlank(puzzle, marks) && !isWon(puzzle, marks);

/**
 * How much of an unfinished game's ink is down, rightly or wrongly, from 0 to 99.
 * @param {SavedGame} game
 */
export function percentPainted({ puzzle, history }) {
  const wanted = puzzle.rows.flat().reduce((sum, [length]) => sum + length, 0);
  const painted = history.marks.filter((mark) => inkOf(mark) !== EMPTY).length;
  return Math.min(99, Math.round((100 * painted) / Math.max(1, wanted)));
}
