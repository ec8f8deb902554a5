import { knownValue } from "../game/cell.js";
import { cellAlong } from "../game/puzzle.js";

/** @import { Line } from "../game/puzzle.js" */
/** @import { CellsOverlay } from "./scene.js" */

/**
 * Overlays for what has been learnt about a line: values proved, and inks ruled out.
 * @param {Line} line
 * @param {readonly number[]} before
 * @param {readonly number[]} after
 * @returns {CellsOverlay[]}
 */
export function newsIn(line, before, after) {
  const proved = [];
  const excluded = [];
  for (const [offset, options] of after.entries()) {
    const [cell, value, lost] = [
      cellAlong(line, offset),
      knownValue(options),
      before[offset] & ~options,
    ];
    if (lost && value !== null) proved.push({ ...cell, value });
    for (let each = 0; value === null && lost >> each; each++) {
      if ((lost >> each) & 1) excluded.push({ ...cell, value: each });
    }
  }
  return [
    { kind: "cells", style: "propose", cells: proved },
    { kind: "cells", style: "exclude", cells: excluded },
  ];
}
