// Draws the tutor's reasoning, one beat at a time.

import { knownValue } from "../game/cell.js";
import { cellAlong, clueAt, linesThrough } from "../game/puzzle.js";
import { cellOf, cellsOf } from "./steps.js";

/** @import { Cell } from "../game/cell.js" */
/** @import * as Facts from "../solver/protocol" */
/** @import { Showing } from "../widgets/stage.js" */
/** @import { Line, Puzzle } from "../game/puzzle.js" */
/** @import { Beat, Effect } from "./steps.js" */
/** @import { BrokenLine, OneLine } from "../solver/protocol" */
/** @import { CellsOverlay, CellStyle, Overlay, PlacesOverlay } from "../board/scene.js" */

/**
 * What is proved is drawn solid, what is supposed is dashed, and what follows from it is numbered.
 * @param {Beat} beat
 * @returns {Overlay[]}
 */
export function overlaysOf(beat) {
  const chain = chainOf(beat);
  const proved = signs(beat, "propose");
  const notes = pointAt("focus", "notes" in beat ? beat.notes.map(cellOf) : []);
  switch (beat.kind) {
    case "one-line": {
      const noted = beat.noted.flatMap((span) => cellsIn(beat.reason, span));
      return [...reading(beat.reason), ...chain, pointAt("focus", noted), ...proved];
    }
    case "counted":
      return [...beat.lines.map((line) => banded(line)), ...proved];
    case "places":
      return [banded(beat.line, [beat.block]), ghosts(beat)];
    case "struck":
      return [
        ...crossingLines(beat).map((line) => banded(line)),
        banded(beat.line, [beat.block]),
        { ...ghosts(beat), isStruck: true },
        ...breaking(beat.broken),
        ...signs(beat, "follows"),
      ];
    case "survivors": {
      const left = beat.starts.length > 1 ? [ghosts(beat)] : [];
      return [banded(beat.line, [beat.block]), ...left, notes, ...proved];
    }
    case "place":
      return [banded(beat.line, [beat.block]), ...chain];
    case "link":
      return [...chain, banded(beat.reason, blocksIn(beat.reason.idea))];
    case "refuted":
      return [...chain, notes, ...proved];
    case "agreed":
      return [notes, ...proved];
    case "smile": {
      const { axis, eyes, mouth, block } = beat.reason;
      const lines = [banded({ axis, position: eyes }), banded({ axis, position: mouth }, [block])];
      return [...lines, notes, ...proved];
    }
    case "sum":
      return [...bandOf(beat.reason).map((line) => banded(line)), notes, ...proved];
    case "split":
      return [...chain, pointAt("doubt", [{ row: beat.cell[0], column: beat.cell[1] }])];
    case "suppose":
    case "broken":
    case "search":
    case "given":
      return chain;
  }
}

/**
 * What must be in view. Beyond one line that is the same for a whole chain, so the board keeps still.
 * @param {Beat} beat
 * @param {Puzzle} puzzle
 * @returns {Showing["reveal"]}
 */
export function subjectOf(beat, puzzle) {
  if (beat.kind === "given") return cellOf(beat.fact);
  if (beat.kind === "one-line" || beat.kind === "counted") return cellsOf(beat);
  // A long slide may not fit, and each of its cards matters by itself.
  const parts = beat.kind === "struck" || beat.kind === "survivors" ? [beat] : beat.story;
  const centre = parts.flatMap((each) => cellsNamed(each, puzzle));
  if (centre.length > 0) return { centre };
  return beat.kind === "broken" ? { [beat.broken.axis]: beat.broken.position } : undefined;
}

/** @param {Facts.Beat} beat @param {Puzzle} puzzle @returns {Cell[]} */
function cellsNamed(beat, puzzle) {
  if (beat.kind === "broken") return flawedCells(beat.broken);
  if (beat.kind !== "places" && beat.kind !== "struck") return cellsOf(beat);
  const [length] = clueAt(puzzle, beat.line)[beat.block];
  const covered = cellsIn(beat.line, [beat.starts[0], Math.max(...beat.starts) + length - 1]);
  return [...covered, ...cellsOf(beat)];
}

/** The whole chain at once. @param {Beat} beat @returns {Overlay[]} */
const chainOf = ({ kind, chain, told }) =>
  chain.flatMap((part, at) => {
    if (part.kind === "broken") return breaking(part.broken);
    if (part.kind === "suppose" || part.kind === "place") {
      // The conclusion takes the place of what was supposed.
      return kind === "refuted" && at === 0 ? [] : signs(part, "assume");
    }
    if (part.kind !== "link") return [];
    const numbered = part.cells.map((fact) => ({ ...cellOf(fact), number: part.number }));
    const notes = at < told ? part.excluded.map(cellOf) : [];
    return [pointAt(at < told ? "follows" : "will-follow", numbered), pointAt("exclude", notes)];
  });

/** @param {Facts.PlacesBeat | Facts.SurvivorsBeat | Facts.StruckBeat} beat @returns {PlacesOverlay} */
const ghosts = ({ line, block, starts }) => ({ kind: "places", line, block, starts });

/** The lines whose clues carry a block's place over to the line that it breaks. @param {Facts.StruckBeat} beat */
const crossingLines = ({ line, cells }) =>
  cells.flatMap((fact) => linesThrough(cellOf(fact)).filter(({ axis }) => axis !== line.axis));

/** @param {Facts.Summing} reason @returns {Line[]} */
export const bandOf = ({ axis, band: [first, last] }) =>
  Array.from({ length: last - first + 1 }, (_, at) => ({ axis, position: first + at }));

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

/** A lone cell is hard to find, so its two lines lead the eye to it. @param {Cell} cell */
export const crosshair = (cell) => [
  ...linesThrough(cell).map((line) => banded(line)),
  pointAt("doubt", [cell]),
];

/** @param {Line} line @param {readonly number[]} [blocks] @returns {Overlay} */
export const banded = (line, blocks) => ({ kind: "line", line, blocks });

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
  const named = [idea, ...line.more].map(blocksIn);
  const blocks = named[0] && named.flatMap((each) => each ?? []);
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
    pointAt("hatch", "run" in flaw ? flawedCells(line) : []),
  ];
}

/** @param {BrokenLine} line */
function flawedCells(line) {
  const { flaw } = line;
  if ("run" in flaw) return cellsIn(line, flaw.run);
  return "cells" in flaw ? flaw.cells.map((offset) => cellAlong(line, offset)) : [];
}
