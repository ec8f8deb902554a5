import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Contrast,
  Crop,
  FlipHorizontal2,
  FlipVertical2,
  Minus,
  Plus,
  RotateCw,
  Trash2,
} from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_SIDE } from "../../game/puzzle.js";
import { isWhole } from "../../game/validation.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { notify } from "../../widgets/notices.jsx";
import * as transforms from "./transforms.js";

/** @import { Rows } from "../../game/puzzle.js" */
/** @import { Editor } from "./editor.js" */

const { inverted, mirrored, pictureOf, resized, shifted, sizeOf, trimmed, turned, upturned } =
  transforms;

const SIDES = /** @type {const} */ ([
  ["left", "width"],
  ["right", "width"],
  ["top", "height"],
  ["bottom", "height"],
]);

/** @param {(cells: Rows, picture: Rows) => Rows} move @returns {(editor: Editor) => void} */
const moving = (move) => (editor) =>
  editor.rearrange((cells) => move(cells, editor.artwork.value.picture));

/**
 * @type {[keyof typeof text.value.studio.canvas.actions, import("lucide").IconNode,
 *   (editor: Editor) => void][]}
 */
const ACTIONS = [
  ["left", ArrowLeft, moving((cells) => shifted(cells, 0, -1))],
  ["right", ArrowRight, moving((cells) => shifted(cells, 0, 1))],
  ["up", ArrowUp, moving((cells) => shifted(cells, -1, 0))],
  ["down", ArrowDown, moving((cells) => shifted(cells, 1, 0))],
  ["trim", Crop, moving(trimmed)],
  ["mirror", FlipVertical2, moving(mirrored)],
  ["upturn", FlipHorizontal2, moving(upturned)],
  ["turn", RotateCw, moving(turned)],
  ["invert", Contrast, (editor) => editor.redraw((picture) => inverted(picture, editor.pen.ink))],
  ["clear", Trash2, moving((cells) => pictureOf(sizeOf(cells)))],
];

/** The size, and changes to the whole picture. @param {{editor: Editor}} props */
export function CanvasPanel({ editor }) {
  const t = text.value.studio.canvas;
  const size = sizeOf(editor.artwork.value.picture);
  /** @param {Parameters<typeof resized>[1]} margins */
  const resize = (margins) => editor.rearrange((cells) => resized(cells, margins));
  return (
    <>
      <div class="studio-size">
        <LengthField
          label={t.width}
          value={size.width}
          onChange={(width) => resize({ right: width - size.width })}
        />
        <LengthField
          label={t.height}
          value={size.height}
          onChange={(height) => resize({ bottom: height - size.height })}
        />
      </div>
      <div class="studio-sides">
        {SIDES.map(([side, length]) => (
          <div key={side}>
            <Button
              label={t.shrink[side]}
              icon={Minus}
              iconOnly
              class="quiet"
              disabled={size[length] === 1}
              onClick={() => resize({ [side]: -1 })}
            />
            <span aria-hidden="true">{t.sides[side]}</span>
            <Button
              label={t.grow[side]}
              icon={Plus}
              iconOnly
              class="quiet"
              disabled={size[length] === MAX_SIDE}
              onClick={() => resize({ [side]: 1 })}
            />
          </div>
        ))}
      </div>
      <div class="studio-transforms">
        {ACTIONS.map(([name, icon, act]) => (
          <Button
            key={name}
            label={t.actions[name]}
            icon={icon}
            iconOnly
            onClick={() => act(editor)}
          />
        ))}
      </div>
    </>
  );
}

/**
 * Acts only on a finished number: on the way to 20, a width of 2 would cut the picture.
 * @param {{label: string, value: number, onChange: (value: number) => void}} props
 */
function LengthField({ label, value, onChange }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Not a controlled field, or a verdict's arrival would wipe what is being typed.
  function showValue() {
    if (field.current) field.current.value = `${value}`;
  }
  useLayoutEffect(showValue, [value]);

  /** Undo first takes back a number that is still being typed. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    if (!isUndo || field.current?.value === `${value}`) return;
    event.preventDefault();
    showValue();
  }

  // The browser's own undo reaches this field from anywhere, and would cut the picture.
  /** @param {InputEvent} event */
  function onBeforeInput(event) {
    if (event.inputType.startsWith("history")) event.preventDefault();
  }

  function finish() {
    const typed = field.current?.valueAsNumber;
    if (isWhole(typed, 1, MAX_SIDE)) return onChange(typed);
    notify(text.value.studio.canvas.limit(MAX_SIDE));
    showValue();
  }

  return (
    <label>
      <span class="muted">{label}</span>
      <input
        ref={field}
        type="number"
        inputMode="numeric"
        min={1}
        max={MAX_SIDE}
        onChange={finish}
        onKeyDown={onKeyDown}
        onBeforeInput={onBeforeInput}
      />
    </label>
  );
}
