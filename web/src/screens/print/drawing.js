// The puzzle as Python draws it: as an image for the page, and as files.

import { call } from "../../solver/client.js";

/** @import { Puzzle, Rows } from "../../game/puzzle.js" */

/** @typedef {{puzzle: Puzzle, marks?: Rows | null, picture?: Rows | null}} Subject */

const PNG_SCALE = 3;
/** The most that a canvas may have on an iPhone. */
const MOST_PIXELS = 4096 * 4096;

/** @param {Subject} subject @param {AbortSignal} [signal] */
export async function drawSvg({ puzzle, marks = null, picture = null }, signal) {
  const { text } = await call("write", { puzzle, marks, picture, format: "svg" }, { signal });
  return new Blob([text], { type: "image/svg+xml" });
}

/**
 * The address of a drawing without words, which the page sets better. It lasts until the signal.
 * @param {Subject} subject
 * @param {AbortSignal} signal
 */
export async function drawForPage(subject, signal) {
  const puzzle = { ...subject.puzzle, title: "", author: "", copyright: "" };
  const svg = await drawSvg({ ...subject, puzzle }, signal);
  signal.throwIfAborted();
  const image = await imageOf(svg);
  signal.addEventListener("abort", () => URL.revokeObjectURL(image.src));
  return image.src;
}

/** @param {Subject} subject */
export async function drawPng(subject) {
  const image = await imageOf(await drawSvg(subject));
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.floor(scale * side));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** @param {Blob} svg */
async function imageOf(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  return image;
}
