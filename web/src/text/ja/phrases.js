// The parts that the tutor's sentences are made of. They count cells from 1.

import { board } from "./board.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Clue, Line } from "../../game/puzzle.js" */
/** @import { InkName, Span } from "../../solver/protocol" */

/** @typedef {readonly InkName[] | null} Inks Ink 1 comes first; null in a plain puzzle. */
/** @typedef {Line & {clue: Clue, before: readonly number[], inks: Inks}} Seen A line being read. */

export const SIDES = { row: ["左", "右"], column: ["上", "下"] };
export const AXES = { row: "行", column: "列" };

/** @param {Span} span */
export const sizeOf = ([first, last]) => last - first + 1;

/** @param {...Span} spans */
export const cells = (...spans) =>
  `${spans.map(([a, b]) => (a === b ? a + 1 : `${a + 1}〜${b + 1}`)).join("、")}マス目`;

/** @param {Line} line @param {string} clue */
export const heading = (line, clue) => `${board.line(line)}（${clue}）`;

/** @param {Cell} cell */
export const place = ({ row, column }) => `${row + 1}行${column + 1}列`;

/**
 * The ink's name, to go before a noun; nothing in a plain puzzle.
 * @param {Seen} seen
 * @param {number} ink
 */
export const tint = ({ inks }, ink) => (inks ? `${inks[ink - 1].name}の` : "");

/** @param {Seen} seen @param {number} index */
export function block(seen, index) {
  const [length, ink] = seen.clue[index];
  const twins = [...seen.clue.keys()].filter(
    (at) => seen.clue[at][0] === length && seen.clue[at][1] === ink,
  );
  const rank = twins.length > 1 ? `${twins.indexOf(index) + 1}番目の` : "";
  return `${rank}${tint(seen, ink)}「${length}」`;
}
