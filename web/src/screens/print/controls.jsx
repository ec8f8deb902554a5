import { Download, Printer } from "lucide";
import { download } from "../../sharing/download.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { describeImpossible } from "../../tutor/words.js";
import { Button } from "../../widgets/button.jsx";
import { Choice } from "../../widgets/choice.jsx";
import { warn } from "../../widgets/notices.jsx";
import { waitingText } from "../../widgets/waiting.js";
import { drawPng, drawSvg } from "./drawing.js";
import { SMALLEST_CELL } from "./layout.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Sheets, Wishes } from "./use-sheets.js" */

export const STEP_COUNTS = [Infinity, 10, 30];
const FORMATS = /** @type {const} */ ([
  ["svg", drawSvg],
  ["png", drawPng],
]);

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {boolean} props.hasMarks
 * @param {Sheets} props.sheets
 * @param {Wishes} props.wishes
 * @param {(change: Partial<Wishes>) => void} props.onWish
 */
export function Controls({ puzzle, hasMarks, sheets, wishes, onWish }) {
  const { app, print: t } = text.value;
  const picture = sheets.answer?.picture;
  /** @param {keyof typeof t.wishes} name */
  const checkbox = (name) => (
    <label class="check">
      <input
        type="checkbox"
        checked={wishes[name]}
        onChange={(event) => onWish({ [name]: event.currentTarget.checked })}
      />
      {t.wishes[name]}
    </label>
  );
  return (
    <div class="card stack print-controls">
      <div>
        {sheets.whole.cell < SMALLEST_CELL && checkbox("split")}
        {hasMarks && checkbox("marks")}
        {checkbox("answer")}
        {checkbox("worked")}
      </div>
      {wishes.worked && (
        <Choice
          label={t.stepCount}
          options={STEP_COUNTS.map((count) => [
            count,
            count < Infinity ? t.firstSteps(count) : t.allSteps,
          ])}
          value={wishes.stepCount}
          onChange={(stepCount) => onWish({ stepCount })}
        />
      )}
      {sheets.error ? (
        <Button label={app.retry} onClick={sheets.retry} />
      ) : (
        <Button
          label={t.print}
          icon={Printer}
          class="primary"
          disabled={!sheets.isReady}
          onClick={() => window.print()}
        />
      )}
      <p role="status" class="muted">
        {statusOf(sheets, puzzle)}
      </p>
      <Files label={t.savePuzzle} stem={puzzle.title} subject={{ puzzle, marks: sheets.marks }} />
      {picture && (
        <Files label={t.saveAnswer} stem={t.answerTo(puzzle.title)} subject={{ puzzle, picture }} />
      )}
    </div>
  );
}

/** @param {Sheets} sheets @param {Puzzle} puzzle */
function statusOf({ error, isReady, answer, layout }, puzzle) {
  const t = text.value.print;
  if (error) return describeFailure(error);
  if (!isReady) return waitingText(t.preparing);
  if (answer?.reason)
    return describeImpossible({ kind: "impossible", reason: answer.reason }, puzzle);
  return t.ready(layout.parts.flat().length, layout.cell.toFixed(1));
}

/** @param {{label: string, stem: string, subject: import("./drawing.js").Subject}} props */
function Files({ label, stem, subject }) {
  return (
    <fieldset class="print-files">
      <legend class="muted">{label}</legend>
      {FORMATS.map(([suffix, draw]) => (
        <Button
          key={suffix}
          label={suffix.toUpperCase()}
          icon={Download}
          onClick={() =>
            draw(subject).then(
              (file) => download(stem, suffix, file),
              (error) => warn(describeFailure(error)),
            )
          }
        />
      ))}
    </fieldset>
  );
}
