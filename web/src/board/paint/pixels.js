// Cells as an image, a pixel to a cell: the board's inks, thumbnails and saved pictures.

import { channelsOf } from "../colours.js";
import { newContext } from "./shapes.js";

/** @import { Point } from "../layout.js" */

/** @typedef {(row: number, column: number) => [readonly number[], opacity: number] | null} Shade */

/** @param {number} width @param {number} height @param {Shade} shade */
export function pixelsOf(width, height, shade) {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const pixel = shade(row, column);
      if (!pixel) continue;
      for (let channel = 0; channel < 3; channel++) data[at + channel] = pixel[0][channel] ?? 0;
      data[at + 3] = 255 * pixel[1];
    }
  }
  return image;
}

/**
 * Each cell in its ink, and the empty ones transparent.
 * @param {readonly string[]} colours Ink 1 comes first.
 * @param {(row: number, column: number) => number} valueAt
 * @returns {Shade}
 */
export function inInks(colours, valueAt) {
  const inks = colours.map(channelsOf);
  return (row, column) => {
    const ink = inks[valueAt(row, column) - 1];
    return ink ? [ink, 1] : null;
  };
}

/**
 * @param {CanvasDrawImage & CanvasImageSmoothing} context
 * @param {ImageData} pixels
 * @param {Point} corner
 * @param {number} cell The size of each.
 */
export function drawPixels(context, pixels, { x, y }, cell) {
  const small = newContext(pixels.width, pixels.height);
  small.putImageData(pixels, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(small.canvas, x, y, pixels.width * cell, pixels.height * cell);
}
