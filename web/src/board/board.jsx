import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { heightOf, widthOf } from "../game/puzzle.js";
import { settings } from "../storage/settings.js";
import { theme } from "../storage/theme.js";
import { text } from "../text/text.js";
import "./board.css";
import { listenToPointers } from "./gestures.js";
import { listenToKeys, ZOOM_STEP } from "./keyboard.js";
import { Announcer, CurrentClues } from "./readout.jsx";
import { watchSurface } from "./surface.js";
import { BoardView } from "./view.js";

/** @import { Cell } from "../game/cell.js" */
/** @import { Orders } from "./view.js" */

/**
 * @typedef {object} Extras
 * @property {Partial<Cell> | Cell[] | "all"} [reveal] Brought into view whenever it changes.
 * @property {(view: BoardView) => void} [onView] For a screen that needs the cursor.
 * @property {boolean} [bare] Leaves out the current clues and the zoom buttons.
 */

/**
 * A board that fills its parent. It repaints when `scene` is a new object.
 * @param {Pick<Orders, "scene" | "brush" | "onStroke" | "onLineTap"> & Extras} props
 */
export function Board({ reveal, onView, bare = false, ...given }) {
  const { scene } = given;
  const { highlight, inkLetters } = settings.value;
  const orders = { ...given, highlight, inkLetters };
  const [view] = useState(() => new BoardView(orders));
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));

  useLayoutEffect(() => view.update(orders));
  useLayoutEffect(() => onView?.(view), [view, onView]);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const listening = new AbortController();
    watchSurface(element, (surface) => view.resize(element, surface), listening.signal);
    listenToPointers(element, view, listening.signal);
    listenToKeys(element, view, listening.signal);
    listening.signal.addEventListener(
      "abort",
      theme.subscribe(() => view.invalidate()),
    );
    return () => listening.abort();
  }, [view]);
  useLayoutEffect(() => {
    if (reveal === "all") view.showAll();
    else if (Array.isArray(reveal)) view.revealTogether(reveal);
    else if (reveal) view.reveal(reveal);
    // By value, so that a repaint does not undo the player's own zooming.
  }, [view, JSON.stringify(reveal)]);

  return (
    <div class="board">
      {!bare && (
        <div class="board-bar">
          {(scene.look ?? "puzzle") === "puzzle" && <CurrentClues view={view} scene={scene} />}
          <ZoomButtons view={view} />
        </div>
      )}
      <div class="board-surface">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrow keys on */}
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={text.value.board.label(widthOf(scene.puzzle), heightOf(scene.puzzle))}
        />
      </div>
      <Announcer view={view} scene={scene} />
    </div>
  );
}

/** @param {{view: BoardView}} props */
function ZoomButtons({ view }) {
  const t = text.value.board;
  const { isIn, isWanted } = view.zoom.value;
  return (
    <div class="board-zoom" data-idle={!isIn && !isWanted}>
      <button
        type="button"
        class="quiet"
        aria-label={t.zoomOut}
        title={t.zoomOut}
        disabled={!isIn}
        onClick={() => view.zoomBy(1 / ZOOM_STEP)}
      >
        −
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={t.zoomIn}
        title={t.zoomIn}
        onClick={() => view.zoomBy(ZOOM_STEP)}
      >
        +
      </button>
    </div>
  );
}
