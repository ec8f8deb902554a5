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
/** @import { Seen } from "../steps.js" */

const WAYS = { row: ["left", "right"], column: ["up", "down"] };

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
      case "completed-block":
        return `${claim(idea.claim, seen)} That block is complete, so it cannot grow at either end.`;
      case "anchored":
      case "whichever-block":
        return `${claim(idea.claim, seen)} ${push(idea, seen)}`;
      case "joining":
        return `Only ${block(seen, idea.block)} can cover ${filled(seen, idea.block)} ${cells(...idea.runs)}, so they are one block and must join up.`;
      case "splitting": {
        const [[first, end], [, last]] = idea.runs;
        const filling = seen.inks
          ? `Making cell ${end + 2} ${filled(seen, idea.block)}`
          : `Filling cell ${end + 2}`;
        return `${filling} would join its neighbours into a block of ${last - first + 1}. That is too long: the longest that can get there is ${block(seen, idea.block)}.`;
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
  if (blocks.length === 1) return `${capital(block(seen, blocks[0]))} exactly fits ${where}.`;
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
    return `Slide the blocks as far ${back} as they can go, then as far ${forth}. Both times, ${listed(covers)}.`;
  }
  const name = block(seen, index);
  const sliding = seen.clue.length > 1 ? "With all the blocks slid" : "Slid";
  if (sizeOf(core) === length) {
    return `Slide the blocks as far ${back} as they can go, then as far ${forth}: ${name} cannot move from ${cells(core)}.`;
  }
  /** @param {number} start */
  const lying = (start) => cells([start, start + length - 1]);
  return `${sliding} as far ${back} as possible, ${name} covers ${lying(leftmost[index])}. Slid ${forth}, it covers ${lying(rightmost[index])}. So wherever it lies, it covers ${cells(core)}.`;
}

/** @param {Facts.OutOfReach} idea @param {Seen} seen */
function outOfReach({ ink, cells: spans, reaches }, seen) {
  const limits = reaches.map(({ block: index, cells: span, holds }) => {
    const name = capital(block(seen, index));
    if (sizeOf(span) === seen.clue[index][0]) return `${name} can only be at ${cells(span)}.`;
    const held = holds === null ? "" : ` has to cover cell ${holds + 1}, and`;
    return `${name}${held} can only slide within ${cells(span)}.`;
  });
  const kind = ink === null ? "" : tint(seen, ink);
  return [...limits, `No ${kind}block can reach ${cells(...spans)}.`].join(" ");
}

/** @param {Facts.GapTooSmall} idea @param {Seen} seen */
function gapTooSmall({ gaps, block: index }, seen) {
  const [length, ink] = seen.clue[index];
  const kin = seen.clue.filter((other) => other[1] === ink);
  const shorter = `shorter ${tint(seen, ink)}block`;
  const others = kin.some((other) => other[0] < length)
    ? `, and no ${shorter} can get there`
    : `, and the clue has no ${shorter}`;
  const subject = gaps.length > 1 ? `gaps at ${cells(...gaps)} are` : `gap at ${cells(...gaps)} is`;
  return `The ${subject} too small for ${block(seen, index)}${kin.length > 1 ? others : ""}.`;
}

/** @param {Facts.Claim} claimed @param {Seen} seen */
function claim({ run, blocks, because }, seen) {
  const lengths = [...new Set(blocks.map((index) => seen.clue[index][0]))].sort((a, b) => a - b);
  const kind = `${tint(seen, seen.clue[blocks[0]][1])}block`;
  const owner =
    blocks.length > 1 ? `a block of ${listed(lengths.map(String), "or")}` : block(seen, blocks[0]);
  const isWhole = lengths.at(-1) === sizeOf(run);
  const statement = `${filled(seen, blocks[0])} ${cells(run)} must be ${isWhole ? "" : "part of "}${owner}`;
  if (because === "first" || because === "last") {
    const side = SIDES[seen.axis][because === "first" ? 0 : 1];
    const tooNear = `there is no room for that block any further ${WAYS[seen.axis][because === "first" ? 0 : 1]}`;
    return `Counting blocks from the ${side}, ${statement}${isWhole ? "" : `: ${tooNear} without touching ${isOneCell([run]) ? "it" : "them"}`}.`;
  }
  const why = {
    only: `there is no other ${kind} to place`,
    length: `the other ${kind}s still to place are too short`,
    reach: "no other block can slide there and fit",
  }[because];
  return `${capital(statement)}: ${why}.`;
}

/** @param {Facts.Anchored} idea @param {Seen} seen */
function push({ kind, claim: { blocks }, wall, extent, exact }, seen) {
  const barrier = nameWall(wall, seen, blocks[0]);
  const anyway = kind === "whichever-block" ? "whichever it is, " : "";
  if (exact) {
    return capital(
      `${anyway}it starts right at ${barrier}, so it covers ${cells(extent)} and stops there.`,
    );
  }
  const tip = wall < extent[0] ? extent[1] : extent[0];
  const least = anyway && `Whichever it is, it is at least ${sizeOf(extent)} long. `;
  return `${least}Even pushed against ${barrier}, it reaches as far as cell ${tip + 1}.`;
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
