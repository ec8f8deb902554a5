import { text } from "../text/text.js";
import { Dialog } from "./dialog.jsx";
import "./key-list.css";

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
