// Where things are on the canvas. Everything is in whole device pixels, which keeps lines crisp.

import { heightOf, widthOf } from "../game/puzzle.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Clue, Line, Puzzle } from "../game/puzzle.js" */
/** @import { Scene } from "./scene.js" */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */
/** @typedef {{width: number, height: number, ratio: number}} Surface */
/**
 * @typedef {object} Viewport
 * @property {number | null} cell A cell's size, or null to fit the whole board.
 * @property {Point} scroll The grid position at the window's top left, in cells.
 */
/**
 * @typedef {object} Layout
 * @property {number} ratio Device pixels to a CSS pixel.
 * @property {number} cell
 * @property {number} fittedCell
 * @property {number} font The size of clue numbers.
 * @property {Box} window The part of the canvas in which cells show.
 * @property {Point} origin Where cell (0, 0) is, perhaps out of sight.
 * @property {{row: number, column: number}} bands The depth of the row and column clues.
 * @property {number} ruler The depth of the line numbers, at the right and the bottom.
 * @property {{first: Cell, last: Cell}} visible
 */

// In CSS pixels.
const LARGEST_FITTED_CELL = 60;
export const LARGEST_CELL = 72;
const LARGEST_FONT = 19;
const MARGIN = 3;
/** The paper round a won picture. */
export const MOUNT = 12;

const CLUE_SHARE = 0.35;

// In font sizes.
const PACKINGS_DEPTH = 4;

/** @type {Viewport} */
export const WHOLE_BOARD = { cell: null, scroll: { x: 0, y: 0 } };

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {Scene} scene @param {Surface} surface @param {Viewport} viewport @returns {Layout} */
export function layOut({ puzzle, look = "puzzle" }, surface, viewport) {
  const { ratio } = surface;
  const [columns, rows] = [widthOf(puzzle), heightOf(puzzle)];
  const clues = look === "puzzle" || look === "line" ? clueDepths(puzzle) : { row: 0, column: 0 };
  const depths = look === "line" ? { ...clues, column: PACKINGS_DEPTH } : clues;
  const margin = Math.round((look === "picture" ? MOUNT : MARGIN) * ratio);

  /** @param {number} cell */
  function frameFor(cell) {
    const font = Math.min(
      Math.max(cell * 0.56, Math.min(cell * 0.76, 11 * ratio)),
      LARGEST_FONT * ratio,
    );
    const ruler = look === "picture" ? 0 : Math.round(clamp(cell * 0.7, 15 * ratio, 22 * ratio));
    const spare = { x: surface.width - ruler - 2 * margin, y: surface.height - ruler - 2 * margin };
    /** @param {number} depth @param {number} whole @param {number} unused */
    const band = (depth, whole, unused) =>
      Math.ceil(Math.min(depth * font, Math.max(whole * CLUE_SHARE, unused)));
    const bands = {
      row: band(depths.row, surface.width, spare.x - columns * cell),
      column: band(depths.column, surface.height, spare.y - rows * cell),
    };
    return { font, ruler, bands, room: { x: spare.x - bands.row, y: spare.y - bands.column } };
  }

  /** @param {number} cell */
  function fits(cell) {
    const { room, bands, font } = frameFor(cell);
    const cluesAreWhole = bands.row >= depths.row * font && bands.column >= depths.column * font;
    // Whole clues are worth smaller cells, until the numbers get too small to read.
    const isReadable = cluesAreWhole || cell <= 12 * ratio;
    return columns * cell <= room.x && rows * cell <= room.y && isReadable;
  }

  let fittedCell = Math.round(LARGEST_FITTED_CELL * ratio);
  while (fittedCell > 1 && !fits(fittedCell)) fittedCell--;

  const cell = Math.max(fittedCell, Math.round(viewport.cell ?? 0));
  const { font, ruler, bands, room } = frameFor(cell);
  const width = clamp(room.x, 1, columns * cell);
  const height = clamp(room.y, 1, rows * cell);
  const x = margin + bands.row + Math.floor((room.x - width) / 2);
  // On an upright screen the board keeps to the top, so it stays put when the panel below it grows.
  const isUpright = surface.height > surface.width && look !== "picture";
  const y = margin + bands.column + (isUpright ? 0 : Math.floor((room.y - height) / 2));
  const hiddenLeft = clamp(Math.round(viewport.scroll.x * cell), 0, columns * cell - width);
  const hiddenAbove = clamp(Math.round(viewport.scroll.y * cell), 0, rows * cell - height);

  return {
    ...{ ratio, cell, fittedCell, font, bands, ruler },
    window: { x, y, width, height },
    origin: { x: x - hiddenLeft, y: y - hiddenAbove },
    visible: {
      first: { row: Math.floor(hiddenAbove / cell), column: Math.floor(hiddenLeft / cell) },
      last: {
        row: Math.ceil((hiddenAbove + height) / cell) - 1,
        column: Math.ceil((hiddenLeft + width) / cell) - 1,
      },
    },
  };
}

// In font sizes: the room that a clue leaves beside the grid.
const CLUE_PADDING = 0.2;

/**
 * The room that each number of a clue takes along its line, in font sizes.
 * @param {Clue} clue
 * @param {Line["axis"]} axis
 * @param {boolean} inColour
 */
function slotSizes(clue, axis, inColour) {
  const blocks = clue.length > 0 ? clue : [[0]];
  if (axis === "column") return blocks.map(() => (inColour ? 1.45 : 1.25));
  return blocks.map(([length]) => 0.58 * String(length).length + (inColour ? 0.95 : 0.62));
}

/** @type {WeakMap<Puzzle, {row: number, column: number}>} */
const knownDepths = new WeakMap();

/** @param {Puzzle} puzzle */
function clueDepths(puzzle) {
  /** @param {readonly Clue[]} clues @param {Line["axis"]} axis */
  const deepest = (clues, axis) =>
    2 * CLUE_PADDING +
    Math.max(
      ...clues.map((clue) =>
        slotSizes(clue, axis, puzzle.palette.length > 1).reduce((a, b) => a + b),
      ),
    );
  const depths = knownDepths.get(puzzle) ?? {
    row: deepest(puzzle.rows, "row"),
    column: deepest(puzzle.columns, "column"),
  };
  knownDepths.set(puzzle, depths);
  return depths;
}

/** @param {Layout} layout @param {Cell} cell @returns {Box} */
export const cellBox = ({ origin, cell }, { row, column }) => ({
  x: origin.x + column * cell,
  y: origin.y + row * cell,
  width: cell,
  height: cell,
});

/**
 * A box given along and across a line, so that one piece of code draws rows and columns alike.
 * @param {Line["axis"]} axis
 * @param {[start: number, size: number]} along
 * @param {[start: number, size: number]} across
 * @returns {Box}
 */
export function boxOn(axis, along, across) {
  const [[x, width], [y, height]] = axis === "row" ? [along, across] : [across, along];
  return { x, y, width, height };
}

/**
 * The layout as seen along an axis.
 * @param {Layout} layout
 * @param {Line["axis"]} axis
 */
export function viewAlong({ window, origin, bands }, axis) {
  const horizontal = { start: window.x, size: window.width, origin: origin.x };
  const vertical = { start: window.y, size: window.height, origin: origin.y };
  const [along, across] = axis === "row" ? [horizontal, vertical] : [vertical, horizontal];
  return { along, across, band: bands[axis] };
}

/**
 * What shows of a line: its clue and its cells.
 * @param {Layout} layout
 * @param {Line} line
 */
export function lineBox(layout, { axis, position }) {
  const { along, across, band } = viewAlong(layout, axis);
  const side = across.origin + position * layout.cell;
  return boxOn(axis, [along.start - band, band + along.size], [side, layout.cell]);
}

/**
 * Where a clue's numbers go, nearest the grid last. A clue too long for its band loses its first
 * numbers, and `cut` is then where to say so.
 * @param {Layout} layout
 * @param {Clue} clue
 * @param {Line} line
 * @param {boolean} inColour
 */
export function clueBoxes(layout, clue, { axis, position }, inColour) {
  const { font, cell } = layout;
  const { along, across, band } = viewAlong(layout, axis);
  const sizes = slotSizes(clue, axis, inColour).map((size) => size * font);
  /** @type {[number, number]} */
  const side = [across.origin + position * cell, cell];
  const isCut = sizes.reduce((a, b) => a + b) + CLUE_PADDING * font > band;
  const limit = along.start - band + (isCut ? font : 0);
  /** @type {{block: number, box: Box}[]} */
  const numbers = [];
  let edge = along.start - CLUE_PADDING * font;
  for (let block = sizes.length - 1; block >= 0; block--) {
    const size = sizes[block] ?? 0;
    if (edge - size < limit) break;
    edge -= size;
    numbers.unshift({ block, box: boxOn(axis, [edge, size], side) });
  }
  return { numbers, cut: isCut ? boxOn(axis, [edge - font, font], side) : null };
}

/** @param {Layout} layout @param {Cell} cell */
export const isVisible = ({ visible: { first, last } }, { row, column }) =>
  row >= first.row && row <= last.row && column >= first.column && column <= last.column;
