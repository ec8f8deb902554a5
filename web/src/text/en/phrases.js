// The parts that the tutor's sentences are made of. They count cells from 1.

/** @import { Cell } from "../../game/cell.js" */
/** @import { Seen, Span } from "../../tutor/words.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

export const SIDES = { row: ["left", "right"], column: ["top", "bottom"] };

/** @param {string} words */
export const capital = (words) => words[0].toUpperCase() + words.slice(1);

/** @param {readonly string[]} parts */
export const listed = (parts, word = "and") =>
  parts.length > 1 ? `${parts.slice(0, -1).join(", ")} ${word} ${parts.at(-1)}` : parts[0];

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Span} span */
export const sizeOf = ([first, last]) => last - first + 1;

/** @param {readonly Span[]} spans */
export const isOneCell = (spans) => spans.length === 1 && sizeOf(spans[0]) === 1;

/**
 * Such as "cell 4", or "cells 1–3 and 7".
 * @param {...Span} spans
 */
export function cells(...spans) {
  const numbers = spans.map(([a, b]) => (a === b ? `${a + 1}` : `${a + 1}–${b + 1}`));
  return `${isOneCell(spans) ? "cell" : "cells"} ${listed(numbers)}`;
}

/** @param {Cell} cell */
export const place = ({ row, column }) => `row ${row + 1}, column ${column + 1}`;

/**
 * The ink's name and a space, to go before a noun; nothing in a plain puzzle.
 * @param {Seen} seen
 * @param {number} ink
 */
export const tint = ({ inks }, ink) => (inks ? `${inks[ink - 1].name} ` : "");

/**
 * Such as "the 5", "the red 5", or "the second 3" if the clue has several.
 * @param {Seen} seen
 * @param {number} index
 */
export function block(seen, index) {
  const [length, ink] = seen.clue[index];
  const twins = [...seen.clue.keys()].filter(
    (at) => seen.clue[at][0] === length && seen.clue[at][1] === ink,
  );
  const rank = twins.length > 1 ? `${ordinal(twins.indexOf(index) + 1)} ` : "";
  return `the ${rank}${tint(seen, ink)}${length}`;
}

/** @param {number} rank */
function ordinal(rank) {
  const ending = Math.floor(rank / 10) % 10 === 1 ? "th" : ["th", "st", "nd", "rd"][rank % 10];
  return ORDINALS[rank - 1] ?? `${rank}${ending ?? "th"}`;
}
