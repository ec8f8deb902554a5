// The few shapes from which everything on a board is drawn.

import { readableOn } from "../colours.js";
import { blockLabel } from "../scene.js";

/** @import { Block } from "../../game/puzzle.js" */
/** @import { Colours } from "../colours.js" */
/** @import { Box, Layout } from "../layout.js" */
/** @import { Scene } from "../scene.js" */

/** @typedef {CanvasRenderingContext2D} Context */
/**
 * All that painting needs.
 * @typedef {object} Painter
 * @property {Context} context
 * @property {Layout} layout
 * @property {Scene} scene
 * @property {Colours} colours
 * @property {boolean} inkLetters
 */

// The style sheet's `--font`, which a canvas cannot name.
const FONT_FAMILY =
  'ui-rounded, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif';

/** @param {Box} box @param {number} by @returns {Box} */
export const inset = ({ x, y, width, height }, by) => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** @param {Context} context @param {Box} box @param {string | CanvasPattern} colour */
export function fillBox(context, { x, y, width, height }, colour, radius = 0) {
  context.fillStyle = colour;
  if (radius === 0) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/**
 * Outlines a box on its inside.
 * @param {Context} context
 * @param {Box} box
 * @param {string} colour
 * @param {number} thickness
 */
export function strokeBox(context, box, colour, thickness, radius = 0) {
  const { x, y, width, height } = inset(box, thickness / 2);
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.stroke();
}

/**
 * Draws lines between points given as fractions of a box.
 * @param {Context} context
 * @param {Box} box
 * @param {string} colour
 * @param {number} thickness
 * @param {readonly (readonly [x1: number, y1: number, x2: number, y2: number])[]} lines
 */
export function strokeLines(context, { x, y, width, height }, colour, thickness, lines) {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.lineCap = "round";
  context.beginPath();
  for (const [x1, y1, x2, y2] of lines) {
    context.moveTo(x + x1 * width, y + y1 * height);
    context.lineTo(x + x2 * width, y + y2 * height);
  }
  context.stroke();
  context.lineCap = "butt";
}

/** @param {Context} context @param {Box} box @param {string} colour */
export function drawCross(context, box, colour, weight = 0.06) {
  strokeLines(context, box, colour, Math.max(1, box.width * weight), [
    [0.32, 0.32, 0.68, 0.68],
    [0.32, 0.68, 0.68, 0.32],
  ]);
}

/** @param {Context} context @param {number} size */
export function setFont(context, size, weight = 600) {
  context.font = `${weight} ${Math.round(size)}px ${FONT_FAMILY}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
}

/**
 * Centres text in a box, in the font last set.
 * @param {Context} context
 * @param {Box} box
 * @param {string} text
 * @param {string} colour
 */
export function drawText(context, { x, y, width, height }, text, colour) {
  context.fillStyle = colour;
  context.fillText(text, x + width / 2, y + height * 0.53, width * 0.92);
}

/**
 * A block of a placement, labelled with its letter and, where there is room, its length.
 * @param {Context} context
 * @param {Box} box
 * @param {number} index The block's place in its clue.
 * @param {Block} block
 * @param {string} colour
 */
export function drawBlock(context, box, index, [length], colour) {
  const thickness = Math.min(box.width, box.height);
  const font = Math.min(thickness * 0.66, 16 * devicePixelRatio);
  fillBox(context, box, colour, thickness * 0.2);
  setFont(context, font, 700);
  const [label, ink] = [blockLabel(index), readableOn(colour)];
  if (box.height > box.width && box.height >= font * 2.3) {
    const y = box.y + box.height / 2;
    drawText(context, { ...box, y: y - font, height: font }, label, ink);
    drawText(context, { ...box, y, height: font }, `${length}`, ink);
  } else {
    drawText(context, box, box.width >= font * 2.4 ? `${label}·${length}` : label, ink);
  }
}

/**
 * Runs a function that can only mark the inside of a box, and leaves the context as it was.
 * @param {Context} context
 * @param {Box} box
 * @param {() => void} paint
 */
export function within(context, { x, y, width, height }, paint) {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  paint();
  context.restore();
}

/** @param {Context} context @param {number} opacity @param {() => void} paint */
export function faded(context, opacity, paint) {
  const before = context.globalAlpha;
  context.globalAlpha = before * opacity;
  paint();
  context.globalAlpha = before;
}

/** @param {number} width @param {number} height */
export function newContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/**
 * A hairline's width, or a multiple of it, in whole device pixels.
 * @param {Layout} layout
 */
export const hairline = ({ ratio }, times = 1) => Math.max(1, Math.floor(ratio * times));
