// Text is most of the cost of painting a large board, and clues change far less often than cells.

import { clueAt, linesOf } from "../../game/puzzle.js";
import { paintClues } from "./clues.js";
import { newContext } from "./shapes.js";

/** @import { Easel } from "./shapes.js" */

/** @type {WeakMap<object, {puzzle: object, key: string, layer: Easel["context"]}>} By context. */
const layers = new WeakMap();

/** Paints the clues, from a copy while nothing about them has changed. @param {Easel} easel */
export function paintClueLayer(easel) {
  const { context, layout, colours, inkLetters, scene } = easel;
  const { width, height } = context.canvas;
  const key = JSON.stringify([width, height, layout, colours, inkLetters, scene.look, dims(scene)]);
  let kept = layers.get(context);
  if (kept?.puzzle !== scene.puzzle || kept.key !== key) {
    const layer = kept?.layer ?? newContext(width, height);
    Object.assign(layer.canvas, { width, height }); // which also wipes it
    paintClues({ ...easel, context: layer });
    kept = { puzzle: scene.puzzle, key, layer };
    layers.set(context, kept);
  }
  context.drawImage(kept.layer.canvas, 0, 0);
}

/** Which numbers are dimmed. An empty clue shows one number, 0. @param {Easel["scene"]} scene */
function dims({ puzzle, isDimmed }) {
  return linesOf(puzzle).map((line) => {
    const numbers = Array(clueAt(puzzle, line).length || 1).keys();
    return [...numbers].filter((block) => isDimmed?.(line, block));
  });
}
