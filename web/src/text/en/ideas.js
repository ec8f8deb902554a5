// Why one line proves what it does, with that line's own numbers.

import { CROSS, knownValue } from "../../game/cell.js";
import {
  block,
  capital,
  cells,
  counted,
  isOneCell,
  listed,
  SIDES,
  sizeOf,
  tint,
} from "./phrases.js";

/** @import * as Facts from "../../solver/protocol" */
/** @import { Seen } from "../../tutor/words.js" */

const WAYS = { row: ["left", "right"], column: ["up", "down"] };
const BESIDE = { row: ["to the left of", "to the right of"], column: ["above", "below"] };

export const ideas = {
  /** @param {Facts.OneLine} reason @param {Seen} seen @returns {string} */
  explain(reason, seen) {
    const { idea } = reason;
    switch (idea.kind) {
      case "empty-line":
        return `The clue is 0, so nothing in this ${seen.axis} is filled.`;
      case "finished-line":
        return `Everything that the clue asks for is already filled, so the rest of the ${seen.axis} is empty.`;
      case "full-line":
        return fullLine(idea, seen);
      case "missing-ink": {
        const names = idea.inks.map((ink) => tint(seen, ink).trim());
        return `The clue has no ${listed(names, "or")} block, so no cell here can be ${names.length > 1 ? "one of those colours" : names[0]}.`;
      }
      case "overlap":
        return overlap(idea, reason, seen);
      case "out-of-reach":
        return outOfReach(idea, seen);
      case "gap-too-small":
        return gapTooSmall(idea, seen);
      case "completed-block": {
        const ends = seen.inks ? `cannot be ${filled(seen, idea.claim.blocks[0])}` : "are empty";
        return `${claim(idea.claim, seen)} The block is complete, so the cells next to it ${ends}.`;
      }
      case "anchored":
      case "whichever-block":
        return `${claim(idea.claim, seen)} ${push(idea, seen)}`;
      case "joining":
        return `Only ${block(seen, idea.block)} can cover ${filled(seen, idea.block)} ${cells(...idea.runs)}, so they are one block and must join up.`;
      case "splitting": {
        const [[first, end], [, last]] = idea.runs;
        const [length, ink] = seen.clue[idea.block];
        const filling = seen.inks
          ? `Making cell ${end + 2} ${filled(seen, idea.block)}`
          : `Filling cell ${end + 2}`;
        return `${filling} would join its neighbours into a block of ${last - first + 1}. That is too long: no ${tint(seen, ink)}block longer than ${length} can get there.`;
      }
      case "every-placement":
        return "There is no short cut here. Try each way to place the blocks round the marks: every way that fits agrees on this.";
    }
  },
};

/** @param {Seen} seen @param {number} index */
const filled = (seen, index) => tint(seen, seen.clue[index][1]).trim() || "filled";

/** @param {Facts.FullLine} idea @param {Seen} seen */
function fullLine({ blocks, room }, seen) {
  const where =
    sizeOf(room) === seen.before.length
      ? `the whole ${seen.axis}`
      : `the room that is left, ${cells(room)}`;
  if (blocks.length === 1) {
    const name = block(seen, blocks[0]);
    if (seen.clue.length === 1) return `${capital(name)} exactly fits ${where}.`;
    return `Only ${name} is still to place, and it exactly fits ${where}.`;
  }
  const lengths = blocks.map((index) => seen.clue[index][0]);
  const gaps = sizeOf(room) - lengths.reduce((a, b) => a + b);
  const between = seen.inks ? "between blocks of the same colour" : "between them";
  const sum =
    gaps === 0
      ? `Blocks of different colours may touch, and ${lengths.join(" + ")} makes`
      : `The blocks ${lengths.join(" + ")}, plus ${counted(gaps, "empty cell")} ${between}, make`;
  return `${sum} ${sizeOf(room)}. That exactly fits ${where}.`;
}

/** @param {Facts.Overlap} idea @param {Facts.OneLine} reason @param {Seen} seen */
function overlap({ shared }, { leftmost, rightmost }, seen) {
  const [back, forth] = WAYS[seen.axis];
  const { block: index, cells: core } = shared[0];
  const [length] = seen.clue[index];
  if (shared.length > 1) {
    const covers = shared.map((each) => `${block(seen, each.block)} covers ${cells(each.cells)}`);
    return `Slide the blocks as far ${back} as possible, then as far ${forth}. Both times, ${listed(covers)}.`;
  }
  const name = block(seen, index);
  const [what, again] = seen.clue.length > 1 ? ["the blocks", "them"] : ["the block", "it"];
  if (sizeOf(core) === length) {
    return `Slide ${what} as far ${back} as possible, then as far ${forth}: ${name} stays at ${cells(core)}.`;
  }
  /** @param {number} start */
  const lying = (start) => cells([start, start + length - 1]);
  return `Slide ${what} as far ${back} as possible: ${name} covers ${lying(leftmost[index])}. Slide ${again} ${forth}: it covers ${lying(rightmost[index])}. So wherever it lies, it covers ${cells(core)}.`;
}

/** @param {Facts.OutOfReach} idea @param {Seen} seen */
function outOfReach({ ink, cells: spans, reaches }, seen) {
  const limits = reaches.map(({ block: index, cells: span, holds }) => {
    const name = capital(block(seen, index));
    const [length] = seen.clue[index];
    if (holds && sizeOf(holds) === length) return `${name} is at ${cells(span)}.`;
    if (sizeOf(span) === length) return `${name} can only be at ${cells(span)}.`;
    const held = holds ? ` has to cover ${cells(holds)}, and` : "";
    return `${name}${held} can only slide within ${cells(span)}.`;
  });
  const kind = ink === null ? "" : tint(seen, ink);
  return [...limits, `No ${kind}block can reach ${cells(...spans)}.`].join(" ");
}

/** @param {Facts.GapTooSmall} idea @param {Seen} seen */
function gapTooSmall({ gaps, block: index }, seen) {
  const [length, ink] = seen.clue[index];
  const kin = seen.clue.filter((other) => other[1] === ink);
  const subject = gaps.length > 1 ? `gaps at ${cells(...gaps)} are` : `gap at ${cells(...gaps)} is`;
  const [tooSmall, kind] = [`The ${subject} too small for`, `${tint(seen, ink)}block`];
  if (kin.length === 1) return `${tooSmall} ${block(seen, index)}.`;
  return kin.some((other) => other[0] < length)
    ? `${tooSmall} ${block(seen, index)}, and no shorter ${kind} can slide there.`
    : `${tooSmall} a block of ${length}, and the clue has no shorter ${kind}.`;
}

/** @param {Facts.Claim} claimed @param {Seen} seen */
function claim({ run, blocks, because }, seen) {
  const lengths = [...new Set(blocks.map((index) => seen.clue[index][0]))].sort((a, b) => a - b);
  const kind = `${tint(seen, seen.clue[blocks[0]][1])}block`;
  const any =
    lengths.length > 1
      ? `a block of ${listed(lengths.map(String), "or")}`
      : `one of the ${lengths[0]}s`;
  const owner = blocks.length > 1 ? any : block(seen, blocks[0]);
  const part = lengths.at(-1) === sizeOf(run) ? "" : "part of ";
  const [before, after] = BESIDE[seen.axis];
  const pronoun = isOneCell([run]) ? "it" : "them";
  const why = {
    first: `there is no room for that block ${before} ${pronoun}`,
    last: `there is no room for that block ${after} ${pronoun}`,
    only:
      blocks.length > 1
        ? `those are the only ${kind}s left to place`
        : `no other ${kind} is left to place`,
    length: `the other ${kind}s left to place are too short`,
    reach: "no other block can slide there and fit",
  }[because];
  return `${capital(filled(seen, blocks[0]))} ${cells(run)} must be ${part}${owner}: ${why}.`;
}

/** @param {Facts.Anchored} idea @param {Seen} seen */
function push({ kind, claim: { run, blocks }, wall, extent, exact }, seen) {
  const barrier = nameWall(wall, seen, blocks[0]);
  const anyway = kind === "whichever-block" ? "whichever it is, " : "";
  if (exact) return capital(`${anyway}it touches ${barrier}, so it is exactly ${cells(extent)}.`);
  const gained = wall < run[0] ? cells([run[1] + 1, extent[1]]) : cells([extent[0], run[0] - 1]);
  const least = anyway && `So it is at least ${sizeOf(extent)} long. `;
  return `${least}Even slid against ${barrier}, it still covers ${gained}.`;
}

/** @param {number} wall @param {Seen} seen @param {number} index The block that it stops. */
function nameWall(wall, seen, index) {
  const mark = seen.before[wall];
  if (mark === undefined) return `the ${SIDES[seen.axis][wall < 0 ? 0 : 1]} edge`;
  if (mark === CROSS) return `the cross in cell ${wall + 1}`;
  const ink = knownValue(mark);
  if (ink) return `${tint(seen, ink)}cell ${wall + 1}`;
  return `cell ${wall + 1}, which cannot be ${filled(seen, index)}`;
}
