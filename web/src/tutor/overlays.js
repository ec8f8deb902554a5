// Draws the tutor's reasoning, one beat at a time.

import { knownValue } from "../game/cell.js";
import { cellAlong } from "../game/puzzle.js";
import { cellOf, cellsOf } from "./steps.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Line } from "../game/puzzle.js" */
/** @import { Beat, Effect } from "./steps.js" */
/** @import { BrokenLine, OneLine } from "../solver/protocol" */
/** @import { CellsOverlay, CellStyle, Overlay } from "../board/scene.js" */

/**
 * What is proved is drawn solid, and what is only supposed is dashed.
 * @param {Beat} beat
 * @returns {Overlay[]}
 */
export function overlaysOf(beat) {
  const supposed = beat.supposed.flatMap((effect) => signs(effect, "assume"));
  switch (beat.kind) {
    case "one-line": {
      const noted = beat.noted.flatMap((span) => cellsIn(beat.reason, span));
      return [...reading(beat.reason), pointAt("focus", noted), ...signs(beat, "propose")];
    }
    case "counted":
      return [...beat.lines.map(banded), ...signs(beat, "propose")];
    case "places":
      return [banded(beat.line)];
    case "struck":
      return [banded(beat.line), ...breaking(beat.strikes[0].broken)];
    case "survivors":
      return [banded(beat.line), ...signs(beat, "propose")];
    case "suppose":
    case "place":
      return [...supposed, ...signs(beat, "assume")];
    case "link":
      return [...supposed, ...reading(beat.reason), ...signs(beat, "assume")];
    case "broken":
      return [...supposed, ...breaking(beat.broken)];
    case "refuted":
    case "agreed":
    case "smile":
    case "sum":
      return [pointAt("focus", beat.notes.map(cellOf)), ...signs(beat, "propose")];
    case "split":
    case "search":
    case "given":
      return supposed;
  }
}

/**
 * What must be in view.
 * @param {Beat} beat
 * @returns {Partial<Cell> | Cell[] | undefined}
 */
export function subjectOf(beat) {
  if (beat.kind === "broken") return { [beat.broken.axis]: beat.broken.position };
  if (beat.kind === "suppose" || beat.kind === "given") return cellOf(beat.fact);
  if (beat.kind === "places" || beat.kind === "struck") {
    return { [beat.line.axis]: beat.line.position };
  }
  if (beat.kind === "split") return { row: beat.cell[0], column: beat.cell[1] };
  return beat.kind === "search" ? undefined : cellsOf(beat);
}

/**
 * What has been learnt about a line, from its cells' options before and after.
 * @param {Line} line
 * @param {readonly number[]} before
 * @param {readonly number[]} after
 */
export function overlaysOfGains(line, before, after) {
  const proved = [];
  const excluded = [];
  for (const [offset, options] of after.entries()) {
    const [cell, value] = [cellAlong(line, offset), knownValue(options)];
    const lost = before[offset] & ~options;
    if (lost && value !== null) proved.push({ ...cell, value });
    for (let each = 0; value === null && lost >> each; each++) {
      if ((lost >> each) & 1) excluded.push({ ...cell, value: each });
    }
  }
  return [pointAt("propose", proved), pointAt("exclude", excluded)];
}

/** @param {CellStyle} style @param {CellsOverlay["cells"]} cells @returns {CellsOverlay} */
export const pointAt = (style, cells) => ({ kind: "cells", style, cells });

/** @param {Line} line @returns {Overlay} */
const banded = (line) => ({ kind: "line", line });

/** @param {Effect} effect @param {CellStyle} style */
const signs = ({ cells, excluded }, style) => [
  pointAt(style, cells.map(cellOf)),
  pointAt("exclude", excluded.map(cellOf)),
];

/** @param {Line} line @param {readonly [first: number, last: number]} span */
const cellsIn = (line, [first, last]) =>
  Array.from({ length: last - first + 1 }, (_, at) => cellAlong(line, first + at));

/** @param {OneLine} line @returns {Overlay[]} */
function reading(line) {
  const { idea, leftmost, rightmost } = line;
  if (["empty-line", "finished-line", "missing-ink"].includes(idea.kind)) {
    return [{ kind: "line", line }];
  }
  const blocks = blocksIn(idea);
  return [
    { kind: "line", line, blocks },
    { kind: "packings", line, leftmost, rightmost, blocks },
  ];
}

/**
 * The blocks that an idea's sentence names.
 * @param {OneLine["idea"]} idea
 */
function blocksIn(idea) {
  if ("claim" in idea) return idea.claim.blocks;
  if ("shared" in idea) return idea.shared.map(({ block }) => block);
  if ("reaches" in idea) return idea.reaches.map(({ block }) => block);
  if ("blocks" in idea) return idea.blocks;
  return "block" in idea ? [idea.block] : undefined;
}

/** @param {BrokenLine} line @returns {Overlay[]} */
function breaking(line) {
  const { flaw } = line;
  return [
    { kind: "line", line, tone: "danger", blocks: "block" in flaw ? [flaw.block] : [] },
    pointAt("hatch", "run" in flaw ? cellsIn(line, flaw.run) : []),
  ];
}
