import { Eraser } from "lucide";
import { useRef, useState } from "preact/hooks";
import { clueText } from "../../game/clues.js";
import { MAX_SIDE } from "../../game/puzzle.js";
import { isWhole } from "../../game/validation.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { EXAMPLE_NAMES, example, withBlankCells, withClue, withLength } from "./line-editing.js";

/** @import { SharedLine } from "../../sharing/links.js" */

/** @param {{line: SharedLine, onChange: (line: SharedLine) => void}} props */
export function LineForm({ line, onChange }) {
  const t = text.value.lab;
  const [typed, setTyped] = useState(clueText(line.clue, line.palette));
  const [typedLength, setTypedLength] = useState(`${line.cells.length}`);
  const [chosen, setChosen] = useState({ name: "", line });
  const isBad = !withClue(line, typed);
  // On the way to "3a 2b", a "3" is a plain clue. So each text is applied to the line as it was
  // before the typing began, and no colour or known cell is lost in passing.
  const typing = useRef({ from: line, to: line });

  /** @param {string} value */
  function typeClue(value) {
    setTyped(value);
    const from = typing.current.to === line ? typing.current.from : line;
    const changed = withClue(from, value);
    if (!changed) return;
    typing.current = { from, to: changed };
    onChange(changed);
  }

  // Applied when the field is left: on the way to "20", a "2" would drop the known cells.
  function applyLength() {
    const length = isWhole(Number(typedLength), 1)
      ? Math.min(Number(typedLength), MAX_SIDE)
      : line.cells.length;
    setTypedLength(`${length}`);
    if (length !== line.cells.length) onChange(withLength(line, length));
  }

  /** @param {(typeof EXAMPLE_NAMES)[number]} name */
  function load(name) {
    const loaded = example(name);
    setChosen({ name, line: loaded });
    setTyped(clueText(loaded.clue, loaded.palette));
    setTypedLength(`${loaded.cells.length}`);
    onChange(loaded);
  }

  return (
    <div class="lab-form">
      <label class="field lab-clue">
        <span>{t.clue}</span>
        <input
          type="text"
          value={typed}
          aria-invalid={isBad}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => typeClue(event.currentTarget.value)}
        />
      </label>
      <label class="field lab-length">
        <span>{t.length}</span>
        <input
          type="number"
          min={1}
          max={MAX_SIDE}
          value={typedLength}
          onInput={(event) => setTypedLength(event.currentTarget.value)}
          onChange={applyLength}
        />
      </label>
      <Button
        label={t.clear}
        icon={Eraser}
        iconOnly
        onClick={() => onChange(withBlankCells(line))}
      />
      <select
        aria-label={t.examplesTitle}
        value={chosen.line === line ? chosen.name : ""}
        onChange={({ currentTarget }) => load(EXAMPLE_NAMES[currentTarget.selectedIndex - 1])}
      >
        <option value="" disabled>
          {t.examplesTitle}
        </option>
        {EXAMPLE_NAMES.map((name) => (
          <option key={name} value={name}>
            {t.examples[name]}
          </option>
        ))}
      </select>
      {isBad && (
        <p class="error" role="alert">
          {t.badClue}
        </p>
      )}
    </div>
  );
}
