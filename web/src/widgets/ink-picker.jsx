import { readableOn } from "../board/colours.js";
import { text } from "../text/text.js";
import "./ink-picker.css";

/**
 * @param {object} props
 * @param {import("../game/puzzle.js").Palette} props.palette
 * @param {number} props.ink From 1.
 * @param {(ink: number) => void} props.onChange
 */
export function InkPicker({ palette, ink, onChange }) {
  return (
    <fieldset class="ink-picker" aria-label={text.value.play.tools.inks}>
      {palette.map(({ letter, colour }, index) => (
        <button
          key={letter}
          type="button"
          aria-label={text.value.app.ink(letter)}
          aria-pressed={index + 1 === ink}
          style={{ backgroundColor: colour, color: readableOn(colour) }}
          onClick={() => onChange(index + 1)}
        >
          {letter}
        </button>
      ))}
    </fieldset>
  );
}
