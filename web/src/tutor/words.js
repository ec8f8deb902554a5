// The tutor's facts as sentences, in the language in force.

import { blankMark, EMPTY } from "../game/cell.js";
import { clueText } from "../game/clue-text.js";
import { clueAt } from "../game/puzzle.js";
import { looksOf } from "../text/hues.js";
import { text } from "../text/text.js";
import { beatsOfStep, cellOf, cellsOf, startOf } from "./steps.js";

/** @import { Clue, Line, Puzzle } from "../game/puzzle.js" */
/** @import { Beat, Effect, Fact } from "./steps.js" */
/** @import { Impossible, OneLine, Step } from "../solver/protocol" */

/** @typedef {readonly [first: number, last: number]} Span Offsets along a line. */
/** @typedef {{name: string, labelled: string}} InkName Such as "red" and "red (a)". */
/** @typedef {readonly InkName[] | null} Inks Ink 1 comes first; null in a plain puzzle. */
/** @typedef {Line & {clue: Clue, before: readonly number[], inks: Inks}} Seen A line being read. */
/** @typedef {{value: number, isRuledOut: boolean, spans: Span[]}} Gain Like news along a line. */
/** @typedef {{row: number, column: number, value: number, isRuledOut: boolean}} CellGain */
/** @typedef {{why: string, action: string}} Telling `action` says what to mark, or is empty. */

/**
 * A whole step in words, as for a worked solution. A step in one line is one paragraph, and a
 * chain has one for each link.
 * @param {Step} step
 * @param {Puzzle} puzzle
 * @returns {{technique: string, place: string, paragraphs: string[]}}
 */
export function describeStep(step, puzzle) {
  const t = text.value.tutor;
  const paragraphs = beatsOfStep(step).map((beat) => {
    const { why, action } = describeBeat(beat, puzzle);
    return t.steps.sentences([why, action]);
  });
  return { technique: t.techniques[step.technique], place: placeOf(step, puzzle), paragraphs };
}

/**
 * Where a step starts: a line with its clue, or the cell that it supposes something of.
 * @param {Step} step
 * @param {Puzzle} puzzle
 */
export function placeOf({ reason }, puzzle) {
  if (reason.kind === "one-line") return headingOf(reason, puzzle);
  return text.value.tutor.steps.place(startOf(reason));
}

/** @param {Impossible} hint @param {Puzzle} puzzle */
export function describeImpossible({ reason }, { palette }) {
  const t = text.value.play.solve;
  const letter = "ink" in reason && palette.length > 1 ? palette[reason.ink - 1].letter : "";
  return t.none(t.reason(reason, letter));
}

/** @param {Beat} beat @param {Puzzle} puzzle @returns {Telling} */
export function describeBeat(beat, puzzle) {
  const t = text.value.tutor.steps;
  const inks = inksOf(puzzle);
  /** @param {Line & {before: readonly number[]}} line @returns {Seen} */
  const see = (line) => ({ ...line, clue: clueAt(puzzle, line), inks });
  /** @param {OneLine} reason @param {Effect} effect */
  function explain(reason, effect) {
    const lastChoices = spansOf(decidedByNotes(reason, effect, puzzle));
    const closing = lastChoices.length > 0 ? t.lastChoice(lastChoices) : "";
    return t.sentences([text.value.tutor.ideas.explain(reason, see(reason)), closing]);
  }
  /** @param {string} why */
  const only = (why) => ({ why, action: "" });

  switch (beat.kind) {
    case "one-line": {
      const { step, reason } = beat;
      const noted = spansOf(step.notes.map((note) => offsetIn(reason, note)));
      return {
        why: t.sentences([noted.length > 0 ? t.notesInLine(noted) : "", explain(reason, step)]),
        action: t.mark(gainsOf(reason, step), inks),
      };
    }
    case "suppose":
      return only(t.suppose({ ...cellOf(beat.fact), isRuledOut: false }, inks, beat.isFurtherCase));
    case "link": {
      const { link } = beat;
      const heading = headingOf(link.reason, puzzle);
      return only(t.link(heading, explain(link.reason, link), gainsOf(link.reason, link), inks));
    }
    case "broken":
      return only(t.broken(headingOf(beat.broken, puzzle), beat.broken.flaw, see(beat.broken)));
    case "nested":
      return only(t.nested);
    case "conclusion":
      return conclude(beat.step, inks);
  }
}

/** @param {Step} step @param {Inks} inks @returns {Telling} */
function conclude(step, inks) {
  const t = text.value.tutor.steps;
  const { reason, cells, excluded, notes } = step;
  const gains = [
    ...cells.map((fact) => ({ ...cellOf(fact), isRuledOut: false })),
    ...excluded.map((fact) => ({ ...cellOf(fact), isRuledOut: true })),
  ];
  const why =
    "assumption" in reason ? t.refuted(reason.assumption[2], inks) : t.agreed(gains, inks);
  const noted = cellsOf({ cells: [], excluded: notes });
  return {
    why: t.sentences([why, noted.length > 0 ? t.notesInChain(noted) : ""]),
    action: t.markCells(gains, inks),
  };
}

/** @param {Puzzle} puzzle @returns {Inks} */
function inksOf({ palette }) {
  if (palette.length === 1) return null;
  const t = text.value.tutor.steps;
  return looksOf(palette).map((look, index) => {
    const labelled = t.labelled(t.colour(look), palette[index].letter);
    return { name: look.isShared ? labelled : t.colour(look), labelled };
  });
}

/** @param {Line} line @param {Puzzle} puzzle */
const headingOf = (line, puzzle) =>
  text.value.tutor.steps.heading(line, clueText(clueAt(puzzle, line), puzzle.palette));

/** @param {Line} line @param {Fact} fact */
const offsetIn = ({ axis }, [row, column]) => (axis === "row" ? column : row);

/** @param {readonly number[]} offsets @returns {Span[]} */
function spansOf(offsets) {
  const all = new Set(offsets);
  const sorted = [...all].sort((a, b) => a - b);
  const lasts = sorted.filter((offset) => !all.has(offset + 1));
  return sorted.filter((offset) => !all.has(offset - 1)).map((first, at) => [first, lasts[at]]);
}

/**
 * What is filled, then what is crossed, then what is ruled out.
 * @param {Line} line
 * @param {Effect} effect
 * @returns {Gain[]}
 */
function gainsOf(line, { cells, excluded }) {
  return [cells, excluded].flatMap((facts) =>
    [...new Set(facts.map((fact) => fact[2]))]
      .sort((a, b) => Number(a === EMPTY) - Number(b === EMPTY) || a - b)
      .map((value) => ({
        value,
        isRuledOut: facts === excluded,
        spans: spansOf(facts.filter((f) => f[2] === value).map((fact) => offsetIn(line, fact))),
      })),
  );
}

/**
 * The cells from which an idea takes only some colours, and whose notes had taken the others.
 * @param {OneLine} reason
 * @param {Effect} effect
 * @param {Puzzle} puzzle
 */
function decidedByNotes(reason, { cells }, puzzle) {
  const { idea, before } = reason;
  /** @param {number} offset */
  function onlyLosesInks(offset) {
    if ("extent" in idea) return offset < idea.extent[0] || offset > idea.extent[1];
    if (idea.kind === "out-of-reach") return idea.ink !== null;
    return ["missing-ink", "gap-too-small", "completed-block", "splitting"].includes(idea.kind);
  }
  const blank = blankMark(puzzle.palette.length);
  return cells
    .map((fact) => offsetIn(reason, fact))
    .filter((offset) => before[offset] !== blank && onlyLosesInks(offset));
}
