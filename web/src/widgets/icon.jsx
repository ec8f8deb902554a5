import { h } from "preact";

/** @param {{shape: import("lucide").IconNode, class?: string}} props */
export function Icon({ shape, class: extra = "" }) {
  return (
    <svg
      class={`icon ${extra}`}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {shape.map(([tag, attributes]) => h(tag, { ...attributes }))}
    </svg>
  );
}
