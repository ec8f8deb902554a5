// What a player has achieved on a puzzle, and the help taken towards the next win.

/**
 * @typedef {object} Honours
 * @property {number} best The seconds of the quickest win, or 0.
 * @property {"unknown" | "aided" | "unaided"} wonAs The best that any win has been.
 * @property {"unknown" | "none" | "used"} help In this attempt. Old saves did not record it.
 */

/** In both lists, the later of two outlasts a merge. */
export const WINS = /** @type {const} */ (["unknown", "aided", "unaided"]);
export const HELP = /** @type {const} */ (["unknown", "none", "used"]);

/** @type {Honours} */
export const NO_HONOURS = { best: 0, wonAs: "unknown", help: "unknown" };

/** @template T @param {readonly T[]} order @param {T} one @param {T} other */
const laterOf = (order, one, other) => (order.indexOf(one) > order.indexOf(other) ? one : other);

/** @param {Honours} one @param {Honours} other @returns {Honours} */
export const mergeHonours = (one, other) => ({
  best: one.best && other.best ? Math.min(one.best, other.best) : one.best || other.best,
  wonAs: laterOf(WINS, one.wonAs, other.wonAs),
  help: laterOf(HELP, one.help, other.help),
});

/** @param {Honours} honours @param {number} seconds */
export function withWin(honours, seconds) {
  const wonAs = /** @type {const} */ ({ unknown: "unknown", none: "unaided", used: "aided" });
  return mergeHonours(honours, { ...honours, best: seconds, wonAs: wonAs[honours.help] });
}
