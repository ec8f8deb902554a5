import { Download } from "lucide";
import { useState } from "preact/hooks";
import { download } from "../../sharing/files.js";
import { puzzleFragment } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../button.jsx";
import { Choice } from "../choice.jsx";
import { Dialog } from "../dialog.jsx";
import { useJob } from "../use-job.js";
import { LinkSharer } from "./link-sharer.jsx";

/** @import { Puzzle, Rows } from "../../game/puzzle.js" */
/** @import { Droppable } from "../../solver/protocol.js" */
/** @typedef {keyof typeof text.value.share.formats} Format */

/**
 * Shares a puzzle as a link or a file.
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {Rows | null} [props.marks] Offered, but only sent if the user says so.
 * @param {Rows | null} [props.picture] A setter's answer. It goes into files, never into links.
 * @param {() => void} props.onClose
 */
export function ShareDialog({ puzzle, marks = null, picture = null, onClose }) {
  const t = text.value.share;
  const [what, setWhat] = useState(/** @type {"puzzle" | "position"} */ ("puzzle"));
  const sentMarks = what === "position" ? marks : null;
  const fragment = useJob(() => puzzleFragment("play", puzzle, sentMarks), [puzzle, what]).answer;
  return (
    <Dialog title={t.title} onClose={onClose}>
      {marks && (
        <Choice
          label={t.what}
          options={[
            ["puzzle", t.puzzle],
            ["position", t.position],
          ]}
          value={what}
          onChange={setWhat}
        />
      )}
      <div class="stack">
        {fragment && <LinkSharer fragment={fragment} title={puzzle.title || text.value.app.name} />}
      </div>
      <FileSaver puzzle={puzzle} marks={sentMarks} picture={picture} />
    </Dialog>
  );
}

/** On a phone the dialog's end may be out of sight. @param {HTMLElement | null} element */
function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

/** @param {{puzzle: Puzzle, marks: Rows | null, picture: Rows | null}} props */
function FileSaver({ puzzle, marks, picture }) {
  const t = text.value.share;
  const [format, setFormat] = useState(/** @type {Format} */ ("non"));
  const [failure, setFailure] = useState("");
  const [dropped, setDropped] = useState(/** @type {readonly Droppable[]} */ ([]));

  function forgetOutcome() {
    setFailure("");
    setDropped([]);
  }

  async function save() {
    forgetOutcome();
    try {
      // A drawing is for solving on paper, so it must not show the answer.
      const written = await call("write", {
        puzzle,
        marks,
        picture: format === "svg" ? null : picture,
        format,
      });
      download(puzzle.title, written.suffix, written.text);
      setDropped(written.dropped);
    } catch (error) {
      setFailure(describeFailure(error));
    }
  }

  return (
    <div class="field file-saver">
      <span>{t.saveAs}</span>
      <div class="row">
        <select
          aria-label={t.format}
          value={format}
          onChange={(event) => {
            setFormat(/** @type {Format} */ (event.currentTarget.value));
            forgetOutcome();
          }}
        >
          {Object.entries(t.formats).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <Button label={t.download} icon={Download} onClick={save} />
      </div>
      {dropped.map((part) => (
        <p key={part} class="error" role="alert" ref={reveal}>
          {t.dropped[part]}
        </p>
      ))}
      {failure && (
        <p class="error" role="alert" ref={reveal}>
          {failure}
        </p>
      )}
    </div>
  );
}
