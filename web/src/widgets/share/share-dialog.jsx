import { useState } from "preact/hooks";
import { puzzleFragment } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { text } from "../../text/text.js";
import { Choice } from "../choice.jsx";
import { Dialog } from "../dialog.jsx";
import { useJob } from "../use-job.js";
import { credited } from "./credit.js";
import { FileSaver } from "./file-saver.jsx";
import { LinkSharer } from "./link-sharer.jsx";

/** @import { Puzzle, Rows } from "../../game/puzzle.js" */
/** @import { Format } from "./file-saver.jsx" */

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
  /** A drawing is for solving on paper, so it must not show the answer. @param {Format} format */
  const write = async (format) =>
    call("write", {
      puzzle: await credited(puzzle),
      marks: sentMarks,
      picture: format === "svg" ? null : picture,
      format,
    });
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
      <FileSaver
        name={puzzle.title}
        formats={/** @type {Format[]} */ (Object.keys(t.formats))}
        write={write}
      />
    </Dialog>
  );
}
