// A phone's own number pad has no space and no Enter, and its keyboard hides the digits.

import { CornerDownLeft, Delete, Keyboard } from "lucide";
import { readableOn } from "../../board/colours.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";

/**
 * @param {object} props
 * @param {import("../../game/puzzle.js").Palette} props.inks
 * @param {(words: string) => void} props.onKey Backspace gives no words.
 * @param {() => void} props.onLeave
 */
export function Keypad({ inks, onKey, onLeave }) {
  const t = text.value;
  /** @param {string} digits */
  const keys = (digits) =>
    [...digits].map((digit) => <Button key={digit} label={digit} onClick={() => onKey(digit)} />);
  return (
    <fieldset
      class="enter-keypad"
      aria-label={t.enter.keypad.label}
      // The list keeps the focus, and so its caret.
      onMouseDown={(event) => event.preventDefault()}
    >
      {inks.length > 1 && (
        <div class="enter-ink-keys">
          {inks.map(({ letter, colour }) => (
            <button
              key={letter}
              type="button"
              aria-label={t.app.ink(letter)}
              style={{ backgroundColor: colour, color: readableOn(colour) }}
              onClick={() => onKey(`${letter} `)}
            >
              {letter}
            </button>
          ))}
        </div>
      )}
      {keys("12345")}
      <Button label={t.enter.keypad.erase} icon={Delete} iconOnly onClick={() => onKey("")} />
      {keys("67890")}
      <Button label={t.enter.keypad.leave} icon={Keyboard} iconOnly onClick={onLeave} />
      <Button label={t.enter.keypad.space} class="enter-space" onClick={() => onKey(" ")} />
      <Button
        label={t.enter.keypad.next}
        icon={CornerDownLeft}
        class="enter-next"
        onClick={() => onKey("\n")}
      />
    </fieldset>
  );
}
