import { blankMark, EMPTY, isTrial, knownValue, optionsOf } from "../game/cell.js";
import { text } from "../text/text.js";

/**
 * A mark in words, for screen readers.
 * @param {number} mark
 * @param {import("../game/puzzle.js").Palette} palette
 */
export function describeMark(mark, palette) {
  const t = text.value.board.marks;
  if (isTrial(mark)) return t.trial(describeOptions(optionsOf(mark), palette));
  return describeOptions(mark, palette);
}

/** @param {number} options @param {import("../game/puzzle.js").Palette} palette */
function describeOptions(options, palette) {
  const t = text.value.board.marks;
  if (options === blankMark(palette.length)) return t.unknown;
  const value = knownValue(options);
  if (value === EMPTY) return t.crossed;
  if (value !== null) return palette.length > 1 ? t.inked(palette[value - 1].letter) : t.filled;
  const ruledOut = palette.filter((_, index) => !((options >> (index + 1)) & 1));
  return ruledOut.length > 0 ? t.without(ruledOut.map((ink) => ink.letter)) : t.filled;
}
