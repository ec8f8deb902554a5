import { useMemo } from "preact/hooks";
import { Board } from "../../board/board.jsx";
import { blankMark, EMPTY, markOf } from "../../game/cell.js";
import { marksOfPicture } from "../../game/marks.js";
import { indexOf, puzzleOfPicture } from "../../game/puzzle.js";
import { settings } from "../../storage/settings.js";
import { changeOfStroke, editsOfStroke, measure } from "./tools.js";
import { withEdits } from "./transforms.js";

/** @import { CellStyle, Overlay, Scene } from "../../board/scene.js" */
/** @import { Rows } from "../../game/puzzle.js" */
/** @import { Stroke } from "../../game/stroke.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Review } from "./review.js" */

/**
 * It can be drawn on whatever it shows: a stroke goes to the drawing, and ends any preview.
 * @param {{editor: Editor, review: Review}} props
 */
export function DrawingBoard({ editor, review }) {
  const { picture, palette, givens } = editor.artwork.value;
  const { findings, marking, preview, proposal } = review;
  const puzzle = useMemo(() => puzzleOfPicture(picture, palette), [picture, palette]);
  const scene = useMemo(
    /** @returns {Scene} */
    () => {
      const { shown, overlays } = viewOf(picture, review);
      const marks = marksOfPicture(puzzle, shown);
      const given = [...givens, ...(proposal?.givens ?? [])];
      return { puzzle: { ...puzzle, givens: given }, marks, overlays, look: "drawing" };
    },
    [puzzle, givens, findings, marking, preview, proposal],
  );
  const reveal = useMemo(() => cellsOf(proposal).map(cellOf).at(0), [proposal]);

  /** @param {Stroke} stroke */
  function brush(stroke) {
    const changes = new Map(
      editsOfStroke(picture, stroke, editor.pen).map(([row, column, value]) => [
        indexOf(puzzle, { row, column }),
        value === EMPTY ? blankMark(palette.length) : markOf(value),
      ]),
    );
    return { changes, label: settings.value.runCounter ? measure(stroke, editor.pen.tool) : "" };
  }

  /** @param {Stroke} stroke */
  function draw(stroke) {
    review.show(null);
    editor.change(changeOfStroke(editor.artwork.value, stroke, editor.pen));
  }

  return (
    <Board scene={scene} brush={brush} onStroke={(_, stroke) => draw(stroke)} reveal={reveal} />
  );
}

/** @param {Rows} picture @param {Review} review @returns {{shown: Rows, overlays: Overlay[]}} */
function viewOf(picture, { findings, marking, preview, proposal, effort }) {
  if (preview?.kind === "stall" && effort?.stall) {
    const { focus, cells } = effort.stall;
    const overlays = mark("focus", cells);
    if (focus.kind === "line") overlays.unshift({ kind: "line", line: focus });
    return { shown: picture, overlays };
  }
  if (proposal)
    return {
      shown: withEdits(picture, proposal.edits),
      overlays: mark("focus", cellsOf(proposal)),
    };
  if (preview?.kind === "second" && findings?.second) {
    const differing = findings.second.flatMap((values, row) =>
      values.flatMap((value, column) => (value === picture[row][column] ? [] : [[row, column]])),
    );
    return { shown: findings.second, overlays: mark("focus", differing) };
  }
  if (!findings || marking === "none") return { shown: picture, overlays: [] };
  const overlays =
    marking === "doubt" ? mark("doubt", findings.doubtful) : mark("hatch", findings.stalled);
  return { shown: picture, overlays };
}

/** @param {CellStyle} style @param {readonly (readonly number[])[]} places @returns {Overlay[]} */
const mark = (style, places) => [{ kind: "cells", style, cells: places.map(cellOf) }];

/** @param {Review["proposal"]} proposal */
const cellsOf = (proposal) => (proposal ? [...proposal.edits, ...proposal.givens] : []);

/** @param {readonly number[]} place */
const cellOf = ([row, column]) => ({ row, column });
