// The cursor's place in words: both of its clues in full, and announcements for screen readers.

import { useMemo } from "preact/hooks";
import { blankMark, EMPTY, inkOf, isTrial, knownValue, markOf, optionsOf } from "../game/cell.js";
import { clueText, slackOf, totalOf } from "../game/clues.js";
import { clueAt, indexOf, lengthOf, linesThrough } from "../game/puzzle.js";
import { settings } from "../storage/settings.js";
import { text } from "../text/text.js";
import { readableOn } from "./colours.js";
import { outlinedLines } from "./scene.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Clue, Line, Palette } from "../game/puzzle.js" */
/** @import { Scene } from "./scene.js" */
/** @import { BoardView } from "./view.js" */

/** @param {{clue: Clue, palette: Palette, isDimmed?: (block: number) => boolean}} props */
function ClueNumbers({ clue, palette, isDimmed }) {
  if (clue.length === 0) return <span class="clue-number">0</span>;
  return clue.map(([length, ink], index) => {
    const { colour, letter } = (palette.length > 1 && palette[ink - 1]) || {};
    const Tag = isDimmed?.(index) ? "s" : "span";
    return (
      <Tag
        key={index}
        class={colour ? "clue-number clue-chip" : "clue-number"}
        style={colour ? { background: colour, color: readableOn(colour) } : {}}
      >
        {length}
        {letter && (
          <small class={settings.value.inkLetters ? "" : "visually-hidden"}>{letter}</small>
        )}{" "}
      </Tag>
    );
  });
}

/** @param {{view: BoardView, scene: Scene}} props */
export function CurrentClues({ view, scene }) {
  const { puzzle, isDimmed } = scene;
  const longest = useMemo(() => longestClues(puzzle), [puzzle]);
  const outlined = outlinedLines(scene);
  const lines = linesThrough(view.cursor.value ?? { row: 0, column: 0 }).map(
    (line) => outlined.findLast(({ axis }) => axis === line.axis) ?? line,
  );
  return (
    <div class="current-clues">
      {lines.map((line) => (
        <div key={line.axis} data-outlined={line === outlined.at(-1)}>
          <p>
            <LineFacts scene={scene} line={line} />{" "}
            <span>
              <ClueNumbers
                clue={clueAt(puzzle, line)}
                palette={puzzle.palette}
                isDimmed={(block) => isDimmed?.(line, block) ?? false}
              />
            </span>
          </p>
          {longest[line.axis]}
        </div>
      ))}
    </div>
  );
}

/** @param {{scene: Scene, line: Line}} props */
function LineFacts({ scene: { puzzle, isBroken }, line }) {
  const t = text.value.board;
  const clue = clueAt(puzzle, line);
  const slack = slackOf(clue, lengthOf(puzzle, line));
  const hasNoRoom = slack < 0 || !!isBroken?.(line);
  return (
    <span class="line-facts" data-broken={hasNoRoom}>
      <span class="current-line">{t.line(line)}</span>{" "}
      <small>{hasNoRoom ? t.noRoom : t.sums(totalOf([clue]), slack)}</small>
    </span>
  );
}

/** @param {Scene["puzzle"]} puzzle */
function longestClues({ rows, columns, palette }) {
  /** @param {Clue} clue */
  const size = (clue) => clueText(clue, palette).length;
  /** @param {readonly Clue[]} clues */
  const spacer = (clues) => (
    <p class="longest">
      <span class="line-facts" />{" "}
      <span>
        <ClueNumbers clue={clues.reduce((a, b) => (size(b) > size(a) ? b : a))} palette={palette} />
      </span>
    </p>
  );
  return { row: spacer(rows), column: spacer(columns) };
}

/** @param {{view: BoardView, scene: Scene}} props */
export function Announcer({ view, scene }) {
  const cursor = view.usingKeyboard.value && view.cursor.value;
  return (
    <p class="visually-hidden" aria-live="polite" aria-atomic="true">
      {cursor && announce(scene, cursor)}
    </p>
  );
}

/** @param {Scene} scene @param {Cell} cell */
function announce(scene, cell) {
  const { puzzle, look = "puzzle" } = scene;
  const t = text.value.board;
  const given = puzzle.givens?.find(([row, column]) => row === cell.row && column === cell.column);
  const mark = given ? markOf(given[2]) : scene.marks[indexOf(puzzle, cell)];
  const isPaper = (given || (look !== "puzzle" && look !== "line")) && inkOf(mark) === EMPTY;
  const words = isPaper ? t.marks.empty : describeMark(mark, puzzle.palette);
  const where = t.cell(cell, given ? t.marks.given(words) : words);
  if (look !== "puzzle") return where;
  /** @param {Line} line */
  const clue = (line) => clueText(clueAt(puzzle, line), puzzle.palette);
  const [row, column] = linesThrough(cell);
  const warnings = [row, column].filter((line) => scene.isBroken?.(line)).map(t.broken);
  return [where, t.clues(clue(row), clue(column)), ...warnings].join(" ");
}

/**
 * A mark in words, for screen readers.
 * @param {number} mark
 * @param {Palette} palette
 */
export function describeMark(mark, palette) {
  const t = text.value.board.marks;
  if (isTrial(mark)) return t.trial(describeOptions(optionsOf(mark), palette));
  return describeOptions(mark, palette);
}

/** @param {number} options @param {Palette} palette */
function describeOptions(options, palette) {
  const t = text.value.board.marks;
  if (options === blankMark(palette.length)) return t.unknown;
  const value = knownValue(options);
  if (value === EMPTY) return t.crossed;
  if (value !== null) return palette.length > 1 ? t.inked(palette[value - 1].letter) : t.filled;
  const ruledOut = palette.filter((_, index) => !((options >> (index + 1)) & 1));
  return ruledOut.length > 0 ? t.without(ruledOut.map((ink) => ink.letter)) : t.filled;
}
