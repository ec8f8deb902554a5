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
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, gives the focus back to whatever had it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      // The event also comes, late, after removal: by then it would close the next dialog.
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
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
