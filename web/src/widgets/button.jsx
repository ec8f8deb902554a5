import { Icon } from "./icon.jsx";

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {() => void} onClick
 * @property {import("lucide").IconNode} [icon]
 * @property {boolean} [iconOnly] The label is then only the button's name and tooltip.
 * @property {string} [class] Such as "primary" or "quiet".
 * @property {boolean} [pressed]
 * @property {boolean} [disabled] It can still hold the focus, as Undo must after the last move.
 * @property {boolean} [once] A double click counts once, where a second would undo the first.
 */

/** @param {ButtonProps} props */
export function Button({ label, onClick, icon, iconOnly, class: extra = "", ...state }) {
  const { pressed, disabled, once } = state;
  return (
    <button
      type="button"
      class={iconOnly ? `icon-only ${extra}` : extra}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      data-once={once || undefined}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon shape={icon} />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}

/**
 * A button that asks for a file, or for any number of them.
 * @param {Omit<ButtonProps, "onClick"> & {accept?: string, fromCamera?: boolean,
 *   onFile?: (file: File) => void, onFiles?: (files: File[]) => void}} props
 */
export function FileButton({ accept = "", fromCamera = false, onFile, onFiles, ...button }) {
  function ask() {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    if (fromCamera) input.setAttribute("capture", "environment");
    input.multiple = Boolean(onFiles);
    input.addEventListener("change", () => {
      if (!input.files?.length) return;
      onFile?.(input.files[0]);
      onFiles?.([...input.files]);
    });
    // An iPhone forgets a field that is not on the page while its owner is choosing.
    input.hidden = true;
    document.querySelector("body > input[type=file]")?.remove();
    document.body.append(input);
    input.click();
  }
  return <Button {...button} onClick={ask} />;
}
