// The keys of a focused board.

import { MAX_SIDE } from "../game/puzzle.js";

/** @import { Intent } from "../game/stroke.js" */
/** @import { BoardView } from "./view.js" */

export const ZOOM_STEP = 1.4;

/** @type {Record<string, [down: number, across: number]>} */
const MOVES = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-5, 0],
  pagedown: [5, 0],
  home: [0, -MAX_SIDE],
  end: [0, MAX_SIDE],
};

/** @type {Record<string, Intent>} */
const INTENTS = {
  " ": "tool",
  enter: "tool",
  f: "fill",
  x: "cross",
  delete: "clear",
  backspace: "clear",
};

/** @type {Record<string, (view: BoardView) => void>} */
const ZOOMS = {
  "+": (view) => view.zoomBy(ZOOM_STEP),
  "=": (view) => view.zoomBy(ZOOM_STEP),
  "-": (view) => view.zoomBy(1 / ZOOM_STEP),
  0: (view) => view.showAll(),
};

/**
 * @param {HTMLCanvasElement} canvas
 * @param {BoardView} view
 * @param {AbortSignal} signal Stops listening.
 */
export function listenToKeys(canvas, view, signal) {
  // Shift and the arrows make one stroke, which ends when Shift is let go.
  let isShiftStroke = false;

  function endShiftStroke() {
    if (isShiftStroke) view.endStroke();
    isShiftStroke = false;
  }

  function showCursor() {
    view.usingKeyboard.value = true;
    const cursor = view.cursor.value ?? view.layout.visible.first;
    view.moveCursor(cursor);
    return cursor;
  }

  /** @param {KeyboardEvent} event @param {[number, number]} move */
  function step(event, [down, across]) {
    const { row, column } = showCursor();
    if (!event.shiftKey) endShiftStroke();
    else if (!view.stroke) {
      view.beginStroke(event.ctrlKey || event.metaKey ? "other" : "tool");
      isShiftStroke = true;
    }
    view.moveCursor({ row: row + down, column: column + across });
    view.reveal(view.cursor.value ?? {});
  }

  /** @param {Intent} intent */
  function mark(intent) {
    endShiftStroke();
    view.reveal(showCursor());
    view.beginStroke(intent);
    view.endStroke();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const key = event.key.toLowerCase();
    const [move, intent, zoom] = [MOVES[key], INTENTS[key], ZOOMS[key]];
    if (event.altKey || ((event.ctrlKey || event.metaKey) && !move)) return;
    if (key === "escape" && view.stroke) view.cancelStroke();
    else if (move) step(event, move);
    else if (intent) mark(intent);
    else if (zoom) zoom(view);
    else return;
    event.preventDefault();
  }

  canvas.addEventListener("keydown", onKeyDown, { signal });
  canvas.addEventListener("keyup", (event) => event.key === "Shift" && endShiftStroke(), {
    signal,
  });
  canvas.addEventListener("blur", endShiftStroke, { signal });
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && showCursor(), {
    signal,
  });
}
