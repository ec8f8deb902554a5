import { download } from "../../sharing/files.js";
import { sizeOf } from "./transforms.js";

// In pixels, at most.
const LONGER_SIDE = 1000;

/**
 * Saves the picture as pixel art on transparency.
 * @param {import("../../storage/drawings.js").Drawing} drawing
 */
export async function downloadPicture({ picture, palette, title }) {
  const { width, height } = sizeOf(picture);
  const cell = Math.floor(LONGER_SIDE / Math.max(width, height));
  const canvas = new OffscreenCanvas(width * cell, height * cell);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [row, values] of picture.entries()) {
    for (const [column, value] of values.entries()) {
      context.fillStyle = palette[value - 1]?.colour ?? "transparent";
      context.fillRect(column * cell, row * cell, cell, cell);
    }
  }
  download(title, "png", await canvas.convertToBlob());
}
