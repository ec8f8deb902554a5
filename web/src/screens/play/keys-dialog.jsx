import { text } from "../../text/text.js";
import { KeyList } from "../../widgets/shortcuts.jsx";

/** @type {[action: keyof typeof text.value.play.keys, keys: string[]][]} */
const KEYS = [
  ["move", ["←", "↑", "↓", "→"]],
  ["jump", ["PgUp", "PgDn", "Home", "End"]],
  ["tool", ["Space", "Enter"]],
  ["fill", ["F"]],
  ["cross", ["X"]],
  ["clear", ["Delete"]],
  ["paint", ["Shift + →"]],
  ["swap", ["M"]],
  ["ink", ["1 – 9"]],
  ["undo", ["Z", "Y"]],
  ["hint", ["H"]],
  ["inspect", ["R", "C"]],
  ["trial", ["T"]],
  ["zoom", ["+", "−", "0"]],
  ["escape", ["Esc"]],
  ["list", ["?"]],
];

/** @param {{onClose: () => void}} props */
export function KeysDialog({ onClose }) {
  const t = text.value.play.keys;
  return <KeyList keys={KEYS.map(([action, keys]) => [t[action], keys])} onClose={onClose} />;
}
