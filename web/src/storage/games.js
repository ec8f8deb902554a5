// Saved games: one record for each set of clues.

import { play, startHistory } from "../game/history.js";
import { blankMarks, changesBetween } from "../game/marks.js";
import { puzzleKey } from "../game/puzzle.js";
import { deleteRecord, listRecords, readRecord, updateRecord, watchRecord } from "./records.js";
import { readSave, writeSave } from "./save-format.js";

/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Game } from "./save-format.js" */

const PREFIX = "game:";

/** @returns {Promise<(Game & {key: string})[]>} The latest first. `key` is the `puzzleKey`. */
export async function listGames() {
  const games = (await listRecords(PREFIX)).flatMap(([key, save]) => {
    const game = readSave(save);
    return typeof game === "string" ? [] : [{ ...game, key: key.slice(PREFIX.length) }];
  });
  return games.sort((a, b) => b.updated - a.updated);
}

/** @param {string} key A `puzzleKey`. */
export const deleteGame = (key) => deleteRecord(PREFIX + key);

/** @param {Puzzle} puzzle @returns {Game} */
function newGame(puzzle) {
  const history = startHistory(blankMarks(puzzle));
  return { puzzle, history, ticks: [], seconds: 0, solved: false, updated: 0 };
}

/**
 * One tab's hold on a saved game.
 * @typedef {object} Slot
 * @property {Game} game As it was when opened.
 * @property {"newer" | "damaged" | null} fault Why the stored save was not used.
 * @property {(game: Game) => Promise<void>} save
 * @property {(listener: (game: Game) => void) => () => void} watch Hears what other tabs do.
 */

/** @param {Puzzle} puzzle @returns {Promise<Slot>} */
export async function openGame(puzzle) {
  const key = PREFIX + puzzleKey(puzzle);
  const record = await readRecord(key);
  const stored = record === undefined ? newGame(puzzle) : readFor(puzzle, record);
  const fault = typeof stored === "string" ? stored : null;
  // Whatever this version cannot read is set aside, not overwritten, and goes into every export.
  if (fault === "damaged") await updateRecord(`damaged:${key}:${Date.now()}`, () => record);

  // The game as this tab last read or wrote it.
  let base = typeof stored === "string" ? newGame(puzzle) : stored;
  /** @type {((game: Game) => void) | null} */
  let onOutsideChange = null;
  let queue = Promise.resolve();
  let waiting = 0;

  /** @param {Game} game */
  async function write(game) {
    const updated = Math.max(Date.now(), base.updated + 1);
    let merged = game;
    await updateRecord(key, (old) => {
      // A record that is still ours needs no reading, which matters on a large board.
      if (
        old !== undefined &&
        /** @type {Partial<Game> | null} */ (old)?.updated !== base.updated
      ) {
        const theirs = readFor(puzzle, old);
        if (theirs === "newer") return old;
        if (theirs !== "damaged") merged = rebase(game, base, theirs);
      }
      return writeSave({ ...merged, updated });
    });
    waiting--;
    // The writes still waiting know nothing of a merge, so each must merge in its turn.
    base = merged !== game && waiting > 0 ? game : { ...merged, updated };
    if (merged !== game && waiting === 0) onOutsideChange?.(base);
  }

  async function refresh() {
    const theirs = readFor(puzzle, await readRecord(key));
    if (typeof theirs === "string" || theirs.updated === base.updated || waiting > 0) return;
    base = theirs;
    onOutsideChange?.(theirs);
  }

  return {
    game: base,
    fault,
    save(game) {
      waiting++;
      queue = queue.then(() => write(game));
      return queue;
    },
    watch(listener) {
      onOutsideChange = listener;
      return watchRecord(key, () => {
        queue = queue.then(refresh);
      });
    },
  };
}

/**
 * The link's title and colours win over the save's, but an untitled link erases nothing.
 * @param {Puzzle} puzzle
 * @param {unknown} record
 * @returns {ReturnType<typeof readSave>}
 */
function readFor(puzzle, record) {
  const game = readSave(record);
  if (typeof game === "string") return game;
  if (game.history.marks.length !== puzzle.rows.length * puzzle.columns.length) return "damaged";
  // Marks are sets of inks, so they only make sense with a palette of the same size.
  const { palette } = game.puzzle.palette.length === puzzle.palette.length ? puzzle : game.puzzle;
  return { ...game, puzzle: { ...(puzzle.title ? puzzle : game.puzzle), palette } };
}

/**
 * Plays what this tab changed since `base` on top of what another tab saved meanwhile.
 * @param {Game} ours
 * @param {Game} base
 * @param {Game} theirs
 * @returns {Game}
 */
function rebase(ours, base, theirs) {
  return {
    ...theirs,
    history: play(theirs.history, changesBetween(base.history.marks, ours.history.marks)),
    ticks: ours.ticks === base.ticks ? theirs.ticks : ours.ticks,
    seconds: Math.max(ours.seconds, theirs.seconds),
    solved: ours.solved || theirs.solved,
  };
}
