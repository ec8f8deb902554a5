import { useLayoutEffect } from "preact/hooks";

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
      const isTyping =
        target instanceof Element && target.closest("input, textarea, select, dialog");
      if (event.defaultPrevented || event.altKey || isTyping) return;
      const control =
        event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
      const action = actions[control + event.key.toLowerCase()];
      if (!action) return;
      if (event.key !== "Escape") event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
