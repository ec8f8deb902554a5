import { Equal, EqualNot, Palette as PaletteIcon } from "lucide";
import { readableOn } from "../../board/colours.js";
import { totalOf } from "../../game/clues.js";
import { MAX_INKS } from "../../game/puzzle.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { AXES, withInk } from "./typed-clues.js";

/** @import { TypedClues } from "../../storage/typed-clues.js" */

/**
 * The title, and the inks with their totals.
 * @param {object} props
 * @param {string} props.title
 * @param {import("./typed-clues.js").Reading} props.reading
 * @param {(change: Partial<TypedClues>) => void} props.onChange
 */
export function Details({ title, reading: { inks, lines }, onChange }) {
  const t = text.value.enter;
  const sides = AXES.map((axis) => lines[axis].map((clue) => clue ?? []));
  /** @param {string} letter @param {string} colour */
  const recolour = (letter, colour) =>
    onChange({ palette: inks.map((ink) => (ink.letter === letter ? { letter, colour } : ink)) });
  return (
    <div class="enter-details">
      <input
        type="text"
        aria-label={t.name}
        placeholder={t.name}
        value={title}
        onInput={(event) => onChange({ title: event.currentTarget.value })}
      />
      <Button
        label={t.addInk}
        icon={PaletteIcon}
        disabled={inks.length === MAX_INKS}
        onClick={() => onChange({ palette: withInk(inks) })}
      />
      {inks.length > 1 && (
        <div class="enter-inks">
          {inks.map(({ letter, colour }, index) => {
            const [rows, columns] = sides.map((side) => totalOf(side, index + 1));
            return (
              <label key={letter} title={t.ink(letter, rows, columns)}>
                <b style={{ backgroundColor: colour, color: readableOn(colour) }}>{letter}</b>
                {rows}
                <Icon shape={rows === columns ? Equal : EqualNot} />
                {columns}
                <input
                  type="color"
                  aria-label={t.ink(letter, rows, columns)}
                  value={colour}
                  onInput={(event) => recolour(letter, event.currentTarget.value)}
                />
              </label>
            );
          })}
          <p class="muted">{t.inkHelp(inks[0].letter, inks[1].letter)}</p>
        </div>
      )}
    </div>
  );
}
