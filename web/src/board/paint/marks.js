// The cells. Each pass costs a few canvas calls however many cells show, except the details, which
// are only drawn on cells large enough that there cannot be many.

import { blankMark, CROSS, EMPTY, inkOf, isTrial, knownValue, optionsOf } from "../../game/cell.js";
import { widthOf } from "../../game/puzzle.js";
import { channelsOf, readableOn } from "../colours.js";
import { cellBox } from "../layout.js";
import {
  drawCross,
  drawText,
  faded,
  fillBox,
  inset,
  newContext,
  setFont,
  strokeBox,
  strokeLines,
} from "./shapes.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Box } from "../layout.js" */
/** @import { Easel } from "./shapes.js" */

// Cell sizes, in CSS pixels.
const SMALLEST_CROSS = 7;
const SMALLEST_DETAIL = 10;
const SMALLEST_LETTER = 15;

const TRIAL_OPACITY = 0.5;
const TINY_CROSS_OPACITY = 0.22;

/** @param {Easel} easel */
export function paintMarks(easel) {
  const { layout, scene, colours } = easel;
  const size = layout.cell / layout.ratio;
  const isPicture = scene.look === "picture";
  const tintsCrosses = !isPicture && size < SMALLEST_CROSS;
  const inks = colours.values.map(channelsOf);
  const tint = channelsOf(colours.cross);
  fillBox(easel.context, layout.window, colours.paper);
  paintPixels(easel, (row, column) => {
    const mark = scene.marks[row * widthOf(scene.puzzle) + column] ?? 0;
    if (optionsOf(mark) === CROSS) return tintsCrosses ? [tint, TINY_CROSS_OPACITY] : null;
    const ink = inkOf(mark);
    return ink === EMPTY
      ? null
      : [inks[ink] ?? tint, isTrial(mark) && !isPicture ? TRIAL_OPACITY : 1];
  });
  if (isPicture) return;
  if (!tintsCrosses) paintCrosses(easel);
  if (size < SMALLEST_DETAIL) return;
  const { first, last } = layout.visible;
  for (let row = first.row; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++) {
      const mark = scene.marks[row * widthOf(scene.puzzle) + column] ?? 0;
      paintDetail(easel, cellBox(layout, { row, column }), mark);
    }
  }
}

/**
 * Repaints one cell, as a stroke's preview does.
 * @param {Easel} easel
 * @param {Cell} cell
 * @param {number} mark
 */
export function paintMark(easel, cell, mark) {
  const { context, colours, layout } = easel;
  const box = cellBox(layout, cell);
  fillBox(context, box, colours.paper);
  const colour = colours.values[inkOf(mark)] ?? colours.paper;
  faded(context, isTrial(mark) ? TRIAL_OPACITY : 1, () => fillBox(context, box, colour));
  if (optionsOf(mark) === CROSS) drawCross(context, box, colours.cross);
  if (layout.cell >= SMALLEST_DETAIL * layout.ratio) paintDetail(easel, box, mark);
}

/**
 * Colours the visible cells as one image, a pixel to a cell, enlarged without smoothing.
 * @param {Easel} easel
 * @param {(row: number, column: number) => [readonly number[], opacity: number] | null} shade
 */
export function paintPixels({ context, layout }, shade) {
  const { first, last } = layout.visible;
  const [width, height] = [last.column - first.column + 1, last.row - first.row + 1];
  const image = new ImageData(width, height);
  const { data } = image;
  for (let row = first.row, at = 0; row <= last.row; row++) {
    for (let column = first.column; column <= last.column; column++, at += 4) {
      const pixel = shade(row, column);
      if (!pixel) continue;
      for (let channel = 0; channel < 3; channel++) data[at + channel] = pixel[0][channel] ?? 0;
      data[at + 3] = 255 * pixel[1];
    }
  }
  const small = newContext(width, height);
  small.putImageData(image, 0, 0);
  const { x, y } = cellBox(layout, first);
  context.imageSmoothingEnabled = false;
  context.drawImage(small.canvas, x, y, width * layout.cell, height * layout.cell);
}

/**
 * Fills each run of crosses from a tile.
 * @param {Easel} easel
 */
function paintCrosses({ context, layout, scene, colours }) {
  const { cell, origin, visible } = layout;
  const tile = newContext(cell, cell);
  drawCross(tile, { x: 0, y: 0, width: cell, height: cell }, colours.cross);
  const pattern = context.createPattern(tile.canvas, "repeat");
  if (!pattern) return;
  pattern.setTransform({ e: origin.x, f: origin.y });
  context.fillStyle = pattern;
  for (let row = visible.first.row; row <= visible.last.row; row++) {
    let run = 0;
    for (let column = visible.first.column; column <= visible.last.column + 1; column++) {
      const mark = scene.marks[row * widthOf(scene.puzzle) + column] ?? 0;
      if (column <= visible.last.column && optionsOf(mark) === CROSS) {
        run++;
      } else if (run > 0) {
        context.fillRect(origin.x + (column - run) * cell, origin.y + row * cell, run * cell, cell);
        run = 0;
      }
    }
  }
}

/** @param {Easel} easel @param {Box} box @param {number} mark */
function paintDetail(easel, box, mark) {
  const { context, colours, layout, scene } = easel;
  const { palette } = scene.puzzle;
  if (mark === blankMark(palette.length)) return;
  const value = knownValue(mark);
  if (value === null) paintNotes(easel, box, optionsOf(mark));
  if (isTrial(mark)) {
    const dot = box.width * 0.2;
    fillBox(
      context,
      { x: box.x + dot / 2, y: box.y + dot / 2, width: dot, height: dot },
      colours.pointer,
      dot,
    );
  }
  if (
    value &&
    palette.length > 1 &&
    easel.inkLetters &&
    layout.cell >= SMALLEST_LETTER * layout.ratio
  ) {
    setFont(context, box.width * 0.45, 500);
    const ink = readableOn(colours.values[value] ?? colours.paper);
    faded(context, 0.55, () => drawText(context, box, palette[value - 1]?.letter ?? "", ink));
  }
}

/**
 * Each ruled-out ink is a small struck-out swatch in a place of its own. A ring in the middle says
 * that the cell cannot be empty.
 * @param {Easel} easel
 * @param {Box} box
 * @param {number} options
 */
function paintNotes(easel, box, options) {
  const { context, colours } = easel;
  for (let ink = 1; ink < colours.values.length; ink++) {
    if (!((options >> ink) & 1)) drawRuledOut(easel, noteBox(easel, box, ink), ink);
  }
  if (!(options & CROSS)) {
    strokeBox(context, inset(box, box.width * 0.34), colours.ink, box.width * 0.07, box.width);
  }
}

/** @param {Easel} easel @param {Box} cell @param {number} ink @returns {Box} */
export function noteBox({ scene }, cell, ink) {
  const perSide = Math.max(2, Math.ceil(Math.sqrt(scene.puzzle.palette.length)));
  const { x, y, width } = inset(cell, cell.width * 0.06);
  const size = width / perSide;
  const [across, down] = [(ink - 1) % perSide, Math.floor((ink - 1) / perSide)];
  return inset(
    { x: x + across * size, y: y + down * size, width: size, height: size },
    size * 0.14,
  );
}

/** @param {Easel} easel @param {Box} box @param {number} ink */
export function drawRuledOut({ context, colours }, box, ink) {
  const colour = colours.values[ink] ?? colours.ink;
  fillBox(context, box, colour, box.width);
  const thickness = Math.max(1, box.width * 0.2);
  strokeLines(context, box, colours.paper, thickness, [[0.15, 0.85, 0.85, 0.15]]);
}
