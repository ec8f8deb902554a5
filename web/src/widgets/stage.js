// How a help panel, such as Hint or Solve, speaks and draws: it describes what the stage shows.

import { useLayoutEffect } from "preact/hooks";

/** @import { Signal } from "@preact/signals" */
/** @import { Overlay } from "../board/scene.js" */
/** @import { Cell, Marks } from "../game/cell.js" */
/** @import { Session } from "../game/session.js" */

/**
 * @typedef {object} Showing
 * @property {import("preact").ComponentChildren} [status] Goes into the status region.
 * @property {readonly Overlay[]} [overlays]
 * @property {Marks} [marks] Shown in place of the player's, on a board that cannot be marked.
 * @property {Partial<Cell> | Cell[] | {centre: Cell[]} | "all"} [reveal] Brought into view.
 */
/** @typedef {Signal<Showing>} Stage */

/**
 * What every help panel is given.
 * @typedef {object} AidProps
 * @property {Session} session
 * @property {Stage} stage
 * @property {number} presses How often its button has been pressed since it opened, from 1.
 * @property {() => void} close
 */

/**
 * Keeps the stage showing what `describe` gives, until the panel closes.
 * @param {Stage} stage
 * @param {() => Showing} describe
 * @param {readonly unknown[]} inputs What `describe` reads, the text catalogue included.
 */
export function useStage(stage, describe, inputs) {
  useLayoutEffect(() => {
    const showing = describe();
    stage.value = showing;
    return () => {
      if (stage.peek() === showing) stage.value = {};
    };
  }, inputs);
}
