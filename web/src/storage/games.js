// Saved games, each filed under its `puzzleKey`.

import { blankMark, optionsOf } from "../game/cell.js";
import { HELP, NO_HONOURS, WINS } from "../game/honours.js";
import { changesBetween, givenMarks, withChanges } from "../game/marks.js";
import { heightOf, puzzleKey, widthOf } from "../game/puzzle.js";
import { newGame } from "../game/session.js";
import { isList, isPuzzle, isRecord, isWhole } from "../game/validation.js";
import { mergeGames, replayGame } from "./game-merging.js";
import { areAlike, changedAt, RecordKind } from "./records.js";

/** @import { History } from "../game/history.js" */
/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Game, SaveSlot } from "../game/session.js" */
/** @import { Fields, SaveResult, Stamped, Unreadable } from "./records.js" */

/** @type {RecordKind<Game>} */
export const games = new RecordKind({
  prefix: "game:",
  migrations: [
    (game) => game, // version 2 only lets the puzzle have given cells
    (game) => ({ ...game, copiedAt: 0 }),
    (game) => ({ ...game, honours: NO_HONOURS }),
  ],
  read: readGame,
  write({ puzzle, history: { marks, moves, played }, ticks, seconds, solved, copiedAt, honours }) {
    const fields = { puzzle, ticks, seconds, solved, marks: Array.from(marks), moves, played };
    if (!areAlike(honours, NO_HONOURS)) return { ...fields, copiedAt, honours };
    return copiedAt
      ? { ...fields, copiedAt, version: 3 }
      : { ...fields, version: puzzle.givens?.length ? 2 : 1 };
  },
  merge: mergeGames,
  replay: replayGame,
});

/**
 * Keeps all that is sound: marks outlive a damaged history. Given cells come from the puzzle.
 * @param {Fields} fields
 * @returns {Game | null}
 */
function readGame({ puzzle, marks, moves, played, ticks, seconds, solved, copiedAt, honours }) {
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
    copiedAt: isWhole(copiedAt, 0) ? copiedAt : 0,
    honours: isRecord(honours) ? readHonours(honours) : NO_HONOURS,
  };
}

/** @param {Fields} fields */
const readHonours = ({ best, wonAs, help }) => ({
  best: isWhole(best, 0) ? best : 0,
  wonAs: WINS.find((each) => each === wonAs) ?? NO_HONOURS.wonAs,
  help: HELP.find((each) => each === help) ?? NO_HONOURS.help,
});

let queuedSaves = Promise.resolve();

/** A game's saves take turns, so a reading that does not wait for this can overtake the last. */
export const gamesSaved = () => queuedSaves;

/**
 * One tab's hold on a saved game. `fault` says why the stored one was not used, and `file` puts a
 * puzzle that is new, or newly titled, among the player's own. Opening alone writes nothing.
 * @param {Puzzle} puzzle
 * @returns {Promise<SaveSlot & {fault: Unreadable | null, file: () => Promise<SaveResult>}>}
 */
export async function openGame(puzzle) {
  const id = puzzleKey(puzzle);
  const found = await games.load(id);
  const stored = fitted(puzzle, found);
  if (stored === "damaged") await games.setAside(id);

  // The game as this tab last read or wrote it.
  let base = typeof stored === "string" ? { ...newGame(puzzle), updated: 0 } : stored;
  /** @type {((game: Game) => void) | null} */
  let onOutsideChange = null;
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let waiting = 0;

  /** The clock and an import change these, and leave the stamp. @param {Fields} record */
  const isBase = ({ updated, seconds, solved, honours }) =>
    updated === base.updated &&
    seconds === base.seconds &&
    solved === base.solved &&
    areAlike(isRecord(honours) ? honours : NO_HONOURS, base.honours);

  /** @param {Stamped<Game>} game @returns {Promise<SaveResult>} */
  async function write(game) {
    const isPlayed = game.history !== base.history || game.ticks !== base.ticks;
    let [merged, updated] = [game, 0];
    const result = await games.update(id, (old) => {
      // A record that is still ours needs no reading, which matters on a large board.
      if (isRecord(old) && !isBase(old)) {
        const theirs = fitted(puzzle, games.decode(old));
        if (typeof theirs !== "string") merged = steadied(replayGame(game, theirs, base), game);
      }
      const last = changedAt(old);
      updated = isPlayed || !last ? Math.max(Date.now(), last + 1) : last;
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
    if (typeof theirs === "string" || waiting > 0) return;
    base = steadied(theirs, base);
    onOutsideChange?.(base);
  }

  /** @param {Game} game */
  function save(game) {
    waiting++;
    // No record has this stamp, so as a `base` the game is never taken for what is stored.
    const written = queue.then(() => write({ ...game, updated: -1 }));
    queue = written;
    queuedSaves = Promise.allSettled([queuedSaves, written]).then(() => {});
    return written;
  }

  const isFiled =
    typeof found !== "string" &&
    stored !== "damaged" &&
    areAlike(found.puzzle, base.puzzle) &&
    !games.isUnsaved(id);
  return {
    game: base,
    fault: stored === "newer" || stored === "damaged" ? stored : null,
    file: async () => (isFiled ? "saved" : save(base)),
    save,
    watch(listener) {
      onOutsideChange = listener;
      return games.watch(id, () => {
        queue = queue.then(refresh);
      });
    },
  };
}

/**
 * Keeps our own objects for what has not changed, or another tab's clock would restart every hint.
 * @param {Stamped<Game>} game
 * @param {Game} ours
 * @returns {Stamped<Game>}
 */
function steadied(game, ours) {
  const [{ marks, moves, played }, own] = [game.history, ours.history];
  const isSame =
    played === own.played &&
    moves.length === own.moves.length &&
    changesBetween(marks, own.marks).size === 0;
  const ticks = String(game.ticks) === String(ours.ticks) ? ours.ticks : game.ticks;
  return { ...game, ticks, history: isSame ? own : game.history };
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
