import { text } from "./text.js";

/**
 * Why a puzzle has no solution, as a sentence.
 * @param {NonNullable<import("../solver/protocol").SolveAnswer["reason"]>} reason
 * @param {import("../game/puzzle.js").Palette} palette
 */
export function describeReason(reason, palette) {
  const letter = "ink" in reason && palette.length > 1 ? palette[reason.ink - 1].letter : "";
  return text.value.play.solve.reason(reason, letter);
}
