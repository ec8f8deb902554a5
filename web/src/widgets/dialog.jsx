import { X } from "lucide";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import "./dialog.css";

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, children: import("preact").ComponentChildren}} props
 */
export function Dialog({ title, onClose, children }) {
  const heading = useId();
  return (
    <dialog {...useModal(onClose)} class="dialog" aria-labelledby={heading}>
      <div class="dialog-body stack">
        <div class="dialog-head">
          <h2 id={heading}>{title}</h2>
          <Button label={text.value.app.close} icon={X} iconOnly class="quiet" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/**
 * The properties that keep a dialog element open while it is rendered. Escape closes it, and so does
 * a press that both begins and ends outside.
 * @param {() => void} onClose
 */
export function useModal(onClose) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const beganOutside = useRef(false);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to whatever had it.
    return () => element?.close();
  }, []);

  /** The element is also the target of a press on its scrollbar. @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    if (!ref.current || target !== ref.current) return false;
    const { left, right, top, bottom } = ref.current.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom;
  }

  return {
    ref,
    // The event also comes, late, after removal: by then it would close the next dialog.
    onClose: () => ref.current && onClose(),
    onPointerDown(/** @type {MouseEvent} */ event) {
      beganOutside.current = isOutside(event);
    },
    onClick(/** @type {MouseEvent} */ event) {
      if (beganOutside.current && isOutside(event)) onClose();
    },
  };
}
