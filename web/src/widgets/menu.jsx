import { Ellipsis } from "lucide";
import { useState } from "preact/hooks";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import { useModal } from "./dialog.jsx";
import "./menu.css";

/** @typedef {Pick<import("./button.jsx").ButtonProps, "label" | "icon" | "onClick">} MenuItem */

/** @type {Record<string, (at: number) => number>} */
const MOVES = { ArrowDown: (at) => at + 1, ArrowUp: (at) => at - 1, Home: () => 0, End: () => -1 };

/**
 * The header's list of less frequent actions. It is a dialog, since iOS 16 has no popover.
 * @param {{items: readonly MenuItem[]}} props
 */
export function Menu({ items }) {
  const [isOpen, setOpen] = useState(false);
  const label = text.value.app.more;
  return (
    <>
      <Button label={label} icon={Ellipsis} iconOnly class="quiet" onClick={() => setOpen(true)} />
      {isOpen && <MenuList label={label} items={items} onClose={() => setOpen(false)} />}
    </>
  );
}

/** @param {{label: string, items: readonly MenuItem[], onClose: () => void}} props */
function MenuList({ label, items, onClose }) {
  const modal = useModal(onClose);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const move = MOVES[event.key];
    if (!move) return;
    event.preventDefault();
    const buttons = [...(modal.ref.current?.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at(move(at) % buttons.length)?.focus();
  }

  return (
    <dialog {...modal} class="menu" aria-label={label} onKeyDown={onKeyDown}>
      {items.map((item) => (
        <Button
          key={item.label}
          {...item}
          class="quiet"
          onClick={() => {
            modal.ref.current?.close();
            onClose();
            item.onClick();
          }}
        />
      ))}
    </dialog>
  );
}
