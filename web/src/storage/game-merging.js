// Making one game of two copies, without dropping anything that either player did.

import { blankMark, inkOf, isTrial, optionsOf } from "../game/cell.js";
import { play } from "../game/history.js";
import { mergeHonours } from "../game/honours.js";
import { changesBetween, isUntouched, startingMarks } from "../game/marks.js";
import { isWon } from "../game/win.js";
import { laterFirst } from "./records.js";

/** @import { Game } from "../game/session.js" */
/** @import { Merged, Stamped } from "./records.js" */

/**
 * The marks decide, not the dates: a board gives way only to one that holds it. A win is shared.
 * @param {Stamped<Game>} one
 * @param {Stamped<Game>} other
 * @returns {Merged<Game>}
 */
export function mergeGames(one, other) {
  const [later, earlier] = laterFirst(one, other, (game) => [game.history, game.copiedAt, game]);
  const solved = one.solved || other.solved;
  const honours = mergeHonours(one.honours, other.honours);
  const [laterHolds, earlierHolds] = [holds(later, earlier), holds(earlier, later)];
  if (!laterHolds && !earlierHolds) return [{ ...later, solved, honours }, earlier];
  const hasMoreToUndo = earlier.history.moves.length > later.history.moves.length;
  const [kept, held] =
    earlierHolds && (!laterHolds || hasMoreToUndo) ? [earlier, later] : [later, earlier];
  const { palette } = kept.puzzle;
  const puzzle =
    !kept.puzzle.title && held.puzzle.title ? { ...held.puzzle, palette } : kept.puzzle;
  const ticks = [...new Set([...kept.ticks, ...held.ticks])];
  return [
    { ...kept, puzzle, ticks, solved, honours, seconds: Math.max(one.seconds, other.seconds) },
  ];
}

/** Whether the first board shows all the progress of the second. @param {Game} game @param {Game} part */
function holds(game, part) {
  const [marks, partMarks] = [game.history.marks, part.history.marks];
  if (isUntouched(part.puzzle, partMarks)) return true;
  const inks = part.puzzle.palette.length;
  if (inks !== game.puzzle.palette.length || marks.length !== partMarks.length) return false;
  // A copied solution is nobody's progress.
  if (game.copiedAt && !part.copiedAt) return false;
  if (isWon(game.puzzle, marks)) {
    if (isWon(part.puzzle, partMarks))
      return marks.every((mark, index) => inkOf(mark) === inkOf(partMarks[index]));
    if (part.solved) return false; // it is being played again
  }
  return partMarks.every((mark, index) => {
    const held = marks[index];
    const saysAsMuch = !isTrial(held) && (held & ~optionsOf(mark)) === 0;
    return mark === blankMark(inks) || mark === held || saysAsMuch;
  });
}

/**
 * Plays what this tab changed since `base` on top of what another tab saved meanwhile.
 * @param {Game} ours
 * @param {Stamped<Game>} theirs
 * @param {Game | null} base Null if there was no save.
 * @returns {Stamped<Game>}
 */
export function replayGame(ours, theirs, base) {
  const before = base?.history.marks ?? startingMarks(ours.puzzle);
  const history = play(theirs.history, changesBetween(before, ours.history.marks));
  const times = [ours.seconds, theirs.seconds];
  const wasRestarted = Math.min(...times) < (base?.seconds ?? 0);
  const isCopyOurs = ours.copiedAt !== (base?.copiedAt ?? 0);
  const isHelpOurs = ours.honours.help !== base?.honours.help;
  const honours = mergeHonours(ours.honours, theirs.honours);
  // Play again begins a new attempt, whichever tab it was pressed in.
  if (wasRestarted) honours.help = (isHelpOurs ? ours : theirs).honours.help;
  return {
    ...theirs,
    honours,
    history,
    ticks: String(ours.ticks) === String(base?.ticks ?? []) ? theirs.ticks : ours.ticks,
    seconds: wasRestarted ? Math.min(...times) : Math.max(...times),
    solved: ours.solved || theirs.solved,
    copiedAt: isCopyOurs ? ours.copiedAt && history.played : theirs.copiedAt,
  };
}
