import { heightOf, widthOf } from "../../game/puzzle.js";
import { text } from "../../text/text.js";
import { isUnfinished, percentPainted } from "./shelf.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { SavedGame, ShelvedEntry } from "./shelf.js" */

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
  return game?.solved ? title[t.language] : t.home.library.numbered(number);
}

/** @param {SavedGame} game */
export function statusOf(game) {
  const t = text.value.home.status;
  if (isUnfinished(game)) return t.painted(percentPainted(game));
  return game.solved ? t.solved : t.unstarted;
}
