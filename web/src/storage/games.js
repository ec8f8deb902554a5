// Saved games, each filed under its `puzzleKey`.

import { blankMark, optionsOf } from "../game/cell.js";
import { play } from "../game/history.js";
import { changesBetween, givenMarks, withChanges } from "../game/marks.js";
import { heightOf, puzzleKey, widthOf } from "../game/puzzle.js";
import { newGame } from "../game/session.js";
import { isList, isPuzzle, isRecord, isWhole } from "../game/validation.js";
import { changedLast, RecordKind } from "./records.js";

/** @import { History } from "../game/history.js" */
/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Game, SaveSlot } from "../game/session.js" */
/** @import { Fields, SaveResult, Stamped, Unreadable } from "./records.js" */

/** @type {RecordKind<Game>} */
export const games = new RecordKind({
  prefix: "game:",
  migrations: [(game) => game], // version 2 only lets the puzzle have given cells
  read: readGame,
  write: ({ puzzle, history: { marks, moves, played }, ticks, seconds, solved }) => ({
    version: puzzle.givens?.length ? 2 : 1,
    ...{ puzzle, ticks, seconds, solved, marks: Array.from(marks), moves, played },
  }),
  merge: (ours, theirs, base) => (base ? replay(ours, theirs, base) : changedLast(ours, theirs)),
});

/**
 * Keeps all that is sound: marks outlive a damaged history. Given cells come from the puzzle.
 * @param {Fields} fields
 * @returns {Game | null}
 */
function readGame({ puzzle, marks, moves, played, ticks, seconds, solved }) {
  if (!isPuzzle(puzzle)) return null;
  const cellCount = widthOf(puzzle) * heightOf(puzzle);
  const given = givenMarks(puzzle);
  /** @param {unknown} mark */
  const isMark = (mark) =>
    isWhole(mark, 1, 2 ** 31 - 1) && isWhole(optionsOf(mark), 1, blankMark(puzzle.palette.length));
  /** @param {unknown} change */
  const isChange = (change) =>
    Array.isArray(change) &&
    isWhole(change[0], 0, cellCount - 1) &&
    !given.has(change[0]) &&
    isMark(change[1]) &&
    isMark(change[2]);
  if (!isList(marks, cellCount, cellCount, isMark)) return null;
  const hasHistory =
    isList(moves, 0, Infinity, (move) => isList(move, 1, cellCount, isChange)) &&
    isWhole(played, 0, moves.length);

  return {
    puzzle,
    history: {
      marks: withChanges(Int32Array.from(/** @type {number[]} */ (marks)), given),
      moves: hasHistory ? /** @type {History["moves"]} */ (moves) : [],
      played: hasHistory ? played : 0,
    },
    ticks: Array.isArray(ticks) ? ticks.map(String) : [],
    seconds: isWhole(seconds, 0) ? seconds : 0,
    solved: solved === true,
  };
}

/**
 * Plays what this tab changed since `base` on top of what another tab saved meanwhile.
 * @param {Game} ours
 * @param {Stamped<Game>} theirs
 * @param {Game} base
 * @returns {Stamped<Game>}
 */
function replay(ours, theirs, base) {
  return {
    ...theirs,
    history: play(theirs.history, changesBetween(base.history.marks, ours.history.marks)),
    ticks: ours.ticks === base.ticks ? theirs.ticks : ours.ticks,
    seconds: Math.max(ours.seconds, theirs.seconds),
    solved: ours.solved || theirs.solved,
  };
}

/**
 * One tab's hold on a saved game. `fault` says why the stored one was not used.
 * @param {Puzzle} puzzle
 * @returns {Promise<SaveSlot & {fault: Unreadable | null}>}
 */
export async function openGame(puzzle) {
  const id = puzzleKey(puzzle);
  const stored = fitted(puzzle, await games.load(id));
  if (stored === "damaged") await games.setAside(id);

  // The game as this tab last read or wrote it.
  let base = typeof stored === "string" ? { ...newGame(puzzle), updated: 0 } : stored;
  /** @type {((game: Game) => void) | null} */
  let onOutsideChange = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let waiting = 0;

  /** @param {Stamped<Game>} game @returns {Promise<SaveResult>} */
  async function write(game) {
    const updated = Math.max(Date.now(), base.updated + 1);
    let merged = game;
    const result = await games.update(id, (old) => {
      // A record that is still ours needs no reading, which matters on a large board.
      if (isRecord(old) && old.updated !== base.updated) {
        const theirs = fitted(puzzle, games.decode(old));
        if (typeof theirs !== "string") merged = games.merge(game, theirs, base);
      }
      return games.encode(merged, updated);
    });
    waiting--;
    // The writes still waiting know nothing of a merge, so each must merge in its turn.
    base = merged !== game && waiting > 0 ? game : { ...merged, updated };
    if (merged !== game && waiting === 0) onOutsideChange?.(base);
    return result;
  }

  async function refresh() {
    const theirs = fitted(puzzle, await games.load(id));
    if (typeof theirs === "string" || theirs.updated === base.updated || waiting > 0) return;
    base = theirs;
    onOutsideChange?.(theirs);
  }

  return {
    game: base,
    fault: stored === "newer" || stored === "damaged" ? stored : null,
    save(game) {
      waiting++;
      // No record has this stamp, so as a `base` the game is never taken for what is stored.
      queue = queue.then(() => write({ ...game, updated: -1 }));
      return queue;
    },
    watch(listener) {
      onOutsideChange = listener;
      return games.watch(id, () => {
        queue = queue.then(refresh);
      });
    },
  };
}

/**
 * The link's title and colours win over the save's, but an untitled link erases nothing.
 * @param {Puzzle} puzzle
 * @param {Stamped<Game> | Unreadable | "missing"} game
 * @returns {typeof game}
 */
function fitted(puzzle, game) {
  if (typeof game === "string") return game;
  if (game.history.marks.length !== widthOf(puzzle) * heightOf(puzzle)) return "damaged";
  if (String(game.puzzle.givens ?? "") !== String(puzzle.givens ?? "")) return "damaged";
  // Marks are sets of inks, so they only make sense with a palette of the same size.
  const { palette } = game.puzzle.palette.length === puzzle.palette.length ? puzzle : game.puzzle;
  return { ...game, puzzle: { ...(puzzle.title ? puzzle : game.puzzle), palette } };
}
