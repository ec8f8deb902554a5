import { Download, Printer } from "lucide";
import { download } from "../../sharing/files.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { describeImpossible } from "../../tutor/words.js";
import { Button } from "../../widgets/button.jsx";
import { Choice } from "../../widgets/choice.jsx";
import { warn } from "../../widgets/notices.jsx";
import { waitingText } from "../../widgets/use-job.js";
import { drawPng, drawSvg } from "./files.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Printout, Wishes } from "./printout.js" */

export const STEP_COUNTS = [Infinity, 10, 30];
const FORMATS = /** @type {const} */ ([
  ["svg", drawSvg],
  ["png", drawPng],
]);

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {boolean} props.hasMarks
 * @param {Printout} props.printout
 * @param {Wishes} props.wishes
 * @param {(change: Partial<Wishes>) => void} props.onWish
 */
export function Controls({ puzzle, hasMarks, printout, wishes, onWish }) {
  const { app, print: t } = text.value;
  const picture = printout.answer?.picture;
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
        {printout.pages?.cramped && checkbox("split")}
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
      {printout.error ? (
        <Button label={app.retry} onClick={printout.retry} />
      ) : (
        <Button
          label={t.print}
          icon={Printer}
          class="primary"
          disabled={!printout.isReady}
          onClick={() => window.print()}
        />
      )}
      <p role="status" class="muted">
        {statusOf(printout, puzzle)}
      </p>
      <Files label={t.savePuzzle} stem={puzzle.title} subject={{ puzzle, marks: printout.marks }} />
      {picture && (
        <Files label={t.saveAnswer} stem={t.answerTo(puzzle.title)} subject={{ puzzle, picture }} />
      )}
    </div>
  );
}

/** @param {Printout} printout @param {Puzzle} puzzle */
function statusOf({ error, isReady, answer, pages }, puzzle) {
  const t = text.value.print;
  if (error) return describeFailure(error);
  if (!isReady || !pages) return waitingText(t.preparing);
  if (answer?.reason)
    return describeImpossible({ kind: "impossible", reason: answer.reason }, puzzle);
  return t.ready(pages.parts.flat().length, pages.cell.toFixed(1));
}

/** @param {{label: string, stem: string, subject: import("./files.js").Subject}} props */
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
