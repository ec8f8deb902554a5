import { Ellipsis } from "lucide";
import { useId, useRef } from "preact/hooks";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import { Icon } from "./icon.jsx";
import "./menu.css";

/** @typedef {Pick<import("./button.jsx").ButtonProps, "label" | "icon" | "onClick">} MenuItem */

/**
 * The header's list of less frequent actions.
 * @param {{items: readonly MenuItem[]}} props
 */
export function Menu({ items }) {
  const id = useId();
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const label = text.value.app.more;
  return (
    <>
      <button
        type="button"
        class="quiet icon-only"
        popovertarget={id}
        aria-label={label}
        title={label}
      >
        <Icon shape={Ellipsis} />
      </button>
      <div ref={list} id={id} class="menu" popover="auto">
        {items.map((item) => (
          <Button
            key={item.label}
            {...item}
            class="quiet"
            onClick={() => {
              list.current?.hidePopover();
              item.onClick();
            }}
          />
        ))}
      </div>
    </>
  );
}
