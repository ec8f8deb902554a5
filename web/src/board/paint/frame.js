// The rules between the cells, and the line numbers around them.

import { heightOf, widthOf } from "../../game/puzzle.js";
import { boxOn, viewAlong } from "../layout.js";
import { drawText, faded, fillBox, hairline, inset, setFont, strokeBox } from "./shapes.js";

/** @import { Line } from "../../game/puzzle.js" */
/** @import { Easel } from "./shapes.js" */

export const AXES = /** @type {const} */ (["row", "column"]);

const HEAVY_EVERY = 5;

// In CSS pixels.
const SMALLEST_RULED_CELL = 5;
const RULER_FONT = 10;

/** @param {Easel} easel */
export function paintRules({ context, layout, colours, scene }) {
  const { cell, ratio, visible } = layout;
  const thin = hairline(layout);
  const heavy = cell >= 14 * ratio ? 2 * thin : thin;
  if (scene.look === "picture") {
    strokeBox(context, inset(layout.window, -thin), colours.rule, thin);
    return;
  }
  for (const isHeavy of cell >= SMALLEST_RULED_CELL * ratio ? [false, true] : [true]) {
    const [thickness, colour] = isHeavy ? [heavy, colours["heavy-rule"]] : [thin, colours.rule];
    for (const axis of AXES) {
      const { along, across } = viewAlong(layout, axis);
      for (let position = visible.first[axis] + 1; position <= visible.last[axis]; position++) {
        if ((position % HEAVY_EVERY === 0) !== isHeavy) continue;
        const side = across.origin + position * cell - Math.floor(thickness / 2);
        const box = boxOn(axis, [along.start, along.size], [side, thickness]);
        faded(context, isHeavy && cell >= SMALLEST_RULED_CELL * ratio ? 1 : 0.6, () =>
          fillBox(context, box, colour),
        );
      }
    }
  }
  strokeBox(context, inset(layout.window, thin - heavy), colours["heavy-rule"], heavy);
}

/**
 * Numbers the lines, since hints speak of "row 7": every line if there is room, else round ones.
 * @param {Easel} easel
 */
export function paintRulers(easel) {
  const { context, layout, colours, scene } = easel;
  if (layout.ruler === 0) return;
  const digits = String(Math.max(widthOf(scene.puzzle), heightOf(scene.puzzle))).length;
  const needed = (6 * digits + 4) * layout.ratio;
  const every = [1, 5, 10, 25].find((step) => step * layout.cell >= needed) ?? 50;
  setFont(context, RULER_FONT * layout.ratio, 500);
  for (const axis of AXES) {
    for (
      let position = layout.visible.first[axis];
      position <= layout.visible.last[axis];
      position++
    ) {
      const box = rulerBox(easel, { axis, position });
      if (box && (position + 1) % every === 0)
        drawText(context, box, `${position + 1}`, colours.muted);
    }
  }
}

/**
 * Makes one line's number stand out.
 * @param {Easel} easel
 * @param {Line} line
 * @param {string} colour
 */
export function paintLineNumber(easel, line, colour) {
  const { context, layout, colours } = easel;
  const box = layout.ruler > 0 && rulerBox(easel, line);
  if (!box) return;
  fillBox(context, inset(box, layout.ratio), colour, 4 * layout.ratio);
  setFont(context, RULER_FONT * layout.ratio, 700);
  drawText(context, box, `${line.position + 1}`, colours["on-accent"]);
}

/** @param {Easel} easel @param {Line} line */
function rulerBox({ layout }, { axis, position }) {
  const { along, across } = viewAlong(layout, axis);
  const middle = across.origin + (position + 0.5) * layout.cell;
  if (middle < across.start || middle > across.start + across.size) return null;
  const breadth = (axis === "row" ? 16 : 21) * layout.ratio;
  const start = along.start + along.size + layout.ratio;
  return boxOn(axis, [start, layout.ruler], [middle - breadth / 2, breadth]);
}
