// Everything that the home screen offers, gathered from the library and the saves, and its labels.

import { heightOf, widthOf } from "../../game/puzzle.js";
import { isUnfinished, isWon, percentPainted } from "../../game/win.js";
import { dailies } from "../../storage/daily.js";
import { drawings } from "../../storage/drawings.js";
import { games } from "../../storage/games.js";
import { loadLibrary } from "../../storage/library.js";
import { STEPS_WORTH_KEEPING } from "../../storage/persistence.js";
import { originalOf } from "../../storage/records.js";
import { text } from "../../text/text.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { LibraryEntry } from "../../storage/library.js" */

/** @typedef {Awaited<ReturnType<typeof games.list>>[number]} SavedGame */
/** @typedef {LibraryEntry & {game: SavedGame | undefined}} ShelvedEntry */
/** @typedef {Awaited<ReturnType<typeof loadShelf>>} Shelf */

export async function loadShelf() {
  const [entries, saved, drawn, days] = await Promise.all([
    loadLibrary(),
    games.list(),
    drawings.list(),
    dailies.list(),
  ]);
  const gameOf = new Map(saved.map((game) => [game.id, game]));
  const libraryKeys = new Set(entries.map((entry) => entry.key));
  return {
    /** @type {ShelvedEntry[]} */
    library: entries.map((entry) => ({ ...entry, game: gameOf.get(entry.key) })),
    ownGames: saved.filter((game) => !libraryKeys.has(game.id)),
    drawings: drawn,
    unfinished: saved.find((game) => !isCopy(game) && isStarted(game)),
    isWorthKeeping:
      drawn.length > 0 ||
      saved.some(({ solved, history }) => solved || history.played >= STEPS_WORTH_KEEPING),
    /** @param {number} seed */
    dailyGame: (seed) => gameOf.get(days.find((day) => day.id === `${seed}`)?.key ?? ""),
  };
}

/** Whether it is the second of two copies that conflicted. @param {{id: string}} record */
export const isCopy = ({ id }) => id !== originalOf(id);

/** @param {SavedGame} game */
export const isStarted = ({ puzzle, history }) => isUnfinished(puzzle, history.marks);

/** @param {SavedGame} game */
export const progressOf = ({ puzzle, history }) => percentPainted(puzzle, history.marks);

/** @param {Puzzle} puzzle */
export const sizeOf = (puzzle) => text.value.app.size(widthOf(puzzle), heightOf(puzzle));

/** @param {Puzzle} puzzle */
export const titleOf = (puzzle) =>
  puzzle.title || text.value.play.untitled(widthOf(puzzle), heightOf(puzzle));

/**
 * A library picture goes by its number until it has been solved.
 * @param {ShelvedEntry} entry
 */
export function nameOf({ game, title, number }) {
  const t = text.value;
  return game?.solved ? title[t.language] : t.app.numbered(number);
}

/** @param {SavedGame} game */
export function statusOf(game) {
  const t = text.value.home.status;
  if (isStarted(game)) return t.painted(progressOf(game));
  if (game.solved) return t.solved;
  return isWon(game.puzzle, game.history.marks) ? t.copied : t.unstarted;
}
