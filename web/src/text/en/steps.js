// The sentences round an idea: what to mark, and the turns of a chain.

import { EMPTY } from "../../game/cell.js";
import { block, capital, cells, counted, listed, place, sizeOf, tint } from "./phrases.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Line } from "../../game/puzzle.js" */
/** @import { BrokenLine } from "../../solver/protocol" */
/** @import { InkLook } from "../hues.js" */
/** @import { CellGain, Gain, Inks, Seen, Span } from "../../tutor/words.js" */

/** @param {number} value @param {Inks} inks */
const state = (value, inks) => (value === EMPTY ? "empty" : (inks?.[value - 1].name ?? "filled"));

/** @param {CellGain} gain @param {Inks} inks */
const statement = (gain, inks) =>
  `the cell in ${place(gain)} is ${gain.isRuledOut ? "not " : ""}${state(gain.value, inks)}`;

/** @param {{value: number, isRuledOut: boolean}} gain @param {string} where @param {Inks} inks */
function order({ value, isRuledOut }, where, inks) {
  if (value === EMPTY)
    return isRuledOut ? `Note that ${where} cannot be empty.` : `Cross out ${where}.`;
  if (!inks) return `Fill ${where}.`;
  const { labelled } = inks[value - 1];
  return isRuledOut ? `Rule out ${labelled} in ${where}.` : `Fill ${where} with ${labelled}.`;
}

/** @param {BrokenLine["flaw"]} flaw @param {Seen} seen */
function fault(flaw, seen) {
  switch (flaw.kind) {
    case "run-too-long":
      return `${cells(flaw.run)} make a ${tint(seen, flaw.ink)}block of ${sizeOf(flaw.run)}, and the clue has none so long`;
    case "run-not-in-clue":
      return `the ${tint(seen, flaw.ink)}block of ${sizeOf(flaw.run)} at ${cells(flaw.run)} cannot grow, and the clue has none of that length`;
    case "too-many":
    case "too-few": {
      const found = counted(flaw.found, `${state(flaw.ink, seen.inks)} cell`);
      const has =
        flaw.kind === "too-many" ? "has" : flaw.found ? "has room for only" : "has room for";
      return `it ${has} ${found}, and the clue asks for ${flaw.wanted || "none"}`;
    }
    case "no-room":
      return `there is no room left for ${block(seen, flaw.block)}`;
    case "no-placement": {
      const subject = seen.clue.length > 1 ? "its blocks" : block(seen, 0);
      const all = ["", "", "both "][flaw.cells.length] ?? "all of ";
      const filled = flaw.cells.map((offset) => /** @type {Span} */ ([offset, offset]));
      return `${subject} cannot be placed so as to cover ${all}${cells(...filled)}`;
    }
  }
}

export const steps = {
  /** @param {string[]} parts Empty ones are left out. */
  sentences: (parts) => parts.filter(Boolean).join(" "),
  /** @param {InkLook} look @returns {string} */
  colour: ({ hue, shade }) => (shade ? `${shade} ${hue}` : hue),
  /** @param {string} colour @param {string} letter */
  labelled: (colour, letter) => `${colour} (${letter})`,
  /** @param {Line} line @param {string} clue */
  heading: ({ axis, position }, clue) => `${capital(axis)} ${position + 1} (${clue})`,
  /** @param {Cell} cell */
  place: (cell) => capital(place(cell)),

  /** @param {Gain[]} gains @param {Inks} inks */
  mark: (gains, inks) => gains.map((gain) => order(gain, cells(...gain.spans), inks)).join(" "),
  /** @param {CellGain[]} gains @param {Inks} inks */
  markCells: (gains, inks) =>
    gains.map((gain) => order(gain, `the cell in ${place(gain)}`, inks)).join(" "),
  /** @param {Span[]} spans */
  lastChoice: (spans) => `That leaves only one choice for ${cells(...spans)}.`,
  /** @param {Span[]} spans */
  notesInLine: (spans) => `This uses the notes in ${cells(...spans)}.`,
  /** @param {Cell[]} noted */
  notesInChain: (noted) =>
    noted.length > 3
      ? `This used the notes in ${noted.length} cells.`
      : `This used the notes in ${noted.map(place).join("; ")}.`,

  /** @param {CellGain} gain @param {Inks} inks @param {boolean} isFurtherCase */
  suppose: (gain, inks, isFurtherCase) =>
    isFurtherCase
      ? `Now start again, and suppose instead that ${statement(gain, inks)}.`
      : `Suppose that ${statement(gain, inks)}, and see what would follow.`,
  /** @param {string} heading @param {string} why @param {Gain[]} gains @param {Inks} inks */
  link(heading, why, gains, inks) {
    const news = gains.map(
      ({ value, isRuledOut, spans }) =>
        `${cells(...spans)} ${isRuledOut ? "could not" : "would"} be ${state(value, inks)}`,
    );
    return `${heading}: ${why} What matters here: ${listed(news)}.`;
  },
  /** @param {string} heading @param {BrokenLine["flaw"]} flaw @param {Seen} seen */
  broken: (heading, flaw, seen) => `${heading} cannot match its clue: ${fault(flaw, seen)}.`,
  nested:
    "No single chain of lines shows what goes wrong: it takes suppositions within suppositions. The solver has tried them all, and every one breaks a clue.",
  /** @param {number} value @param {Inks} inks */
  refuted: (value, inks) =>
    `So what we supposed was wrong: the cell cannot be ${state(value, inks)}.`,
  /** @param {CellGain[]} gains @param {Inks} inks */
  agreed: (gains, inks) =>
    `One of those cases must be true, and in each of them ${listed(gains.map((gain) => statement(gain, inks)))}.`,
};
