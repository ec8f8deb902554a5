// The ways of narrowing a list of puzzles.

import { text } from "../../text/text.js";
import { isStarted } from "./shelf.js";

/** @import { Grade, Slot } from "./outline.js" */
/** @import { SavedGame } from "./shelf.js" */

/**
 * @typedef {"size" | "colour" | "effort" | "technique" | "state"} FilterName
 * @typedef {{label: string, fits: (slot: Slot, game?: SavedGame) => boolean}} Option
 */

/** What is needed when no single line helps, the hardest last. */
const BEYOND_LINES = /** @type {const} */ ([
  "edge-logic",
  "smile",
  "summing",
  "sliding",
  "contradiction",
  "two-way",
  "nested-cases",
]);

const SIDES = [
  [5, 10],
  [11, 15],
  [16, 20],
  [21, 34],
  [35, Infinity],
];
const EFFORTS = [
  [1, 2.9],
  [3, 4.9],
  [5, 6.9],
  [7, Infinity],
];

/** The hardest technique that a puzzle takes, if lines do not suffice. @param {Grade} grade */
export const hardestOf = ({ techniques }) =>
  BEYOND_LINES.filter((technique) => techniques.includes(technique)).at(-1);

/** @returns {Record<FilterName, Option[]>} */
export function filterOptions() {
  const { home, tutor } = text.value;
  const t = home.filters;
  /** @param {number[][]} limits @param {(slot: Slot) => number} measure @returns {Option[]} */
  const ranges = (limits, measure) =>
    limits.map(([least, most]) => ({
      label: t.range(least, most),
      fits: (slot) => measure(slot) >= least && measure(slot) <= most,
    }));
  return {
    size: ranges(SIDES, ({ width, height }) => Math.max(width, height)),
    colour: [
      { label: t.plain, fits: ({ inks }) => inks === 1 },
      { label: t.coloured, fits: ({ inks }) => inks > 1 },
    ],
    effort: ranges(EFFORTS, ({ grade }) => Number(grade?.effort.toFixed(1))),
    technique: [
      { label: home.library.byLines, fits: ({ grade }) => Boolean(grade && !hardestOf(grade)) },
      ...BEYOND_LINES.map((technique) => ({
        label: tutor.techniques[technique],
        fits: (/** @type {Slot} */ { grade }) => Boolean(grade?.techniques.includes(technique)),
      })),
    ],
    state: [
      {
        label: home.status.unstarted,
        fits: (_, game) => !game || !(game.solved || isStarted(game)),
      },
      { label: t.started, fits: (_, game) => Boolean(game && isStarted(game)) },
      { label: home.status.solved, fits: (_, game) => Boolean(game?.solved) },
    ],
  };
}
