import { text } from "../../text/text.js";
import { Dialog } from "../../widgets/dialog.jsx";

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
  const t = text.value.play;
  return (
    <Dialog title={t.menu.keys} onClose={onClose}>
      <dl class="key-list">
        {KEYS.map(([action, keys]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t.keys[action]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
