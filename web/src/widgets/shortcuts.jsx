// Keyboard shortcuts: hearing them, and listing them.

import { useLayoutEffect } from "preact/hooks";
import { text } from "../text/text.js";
import { Dialog } from "./dialog.jsx";
import "./shortcuts.css";

const FIELDS = "input, textarea, select, dialog";
// Only a field of words has an undo of its own. Anywhere else, Ctrl+Z means the board's.
const WORDS = "input:is(:not([type]), [type=text], [type=search]), textarea, dialog";

/**
 * The dialog that lists a screen's keys.
 * @param {{keys: readonly (readonly [action: string, keys: string[]])[], onClose: () => void}} props
 */
export function KeyList({ keys, onClose }) {
  return (
    <Dialog title={text.value.play.menu.keys} onClose={onClose}>
      <dl class="key-list">
        {keys.map(([action, names]) => (
          <div key={action}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/**
 * Listens for keys anywhere on the screen, except while typing or in a dialog. Keys are named in
 * lower case, such as "h", "escape", "ctrl+z" and "ctrl+shift+z". Command counts as Ctrl.
 * @param {Record<string, () => void>} actions
 */
export function useShortcuts(actions) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const { target } = event;
      const control =
        event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
      const fields = control || event.key === "Escape" ? WORDS : FIELDS;
      const isTyping = target instanceof Element && target.closest(fields);
      if (event.defaultPrevented || event.altKey || isTyping) return;
      const action = actions[control + event.key.toLowerCase()];
      if (!action) return;
      if (event.key !== "Escape") event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

/**
 * The keys that playing and drawing share.
 * @param {{undo: () => void, redo: () => void}} history
 * @param {import("../game/puzzle.js").Palette} palette
 * @param {(ink: number) => void} chooseInk
 */
export function commonKeys({ undo, redo }, palette, chooseInk) {
  const inks = palette.slice(0, 9).map((_, index) => [index + 1, () => chooseInk(index + 1)]);
  return {
    ...Object.fromEntries(inks),
    ...{ z: undo, "ctrl+z": undo, y: redo, "ctrl+y": redo, "ctrl+shift+z": redo },
  };
}
