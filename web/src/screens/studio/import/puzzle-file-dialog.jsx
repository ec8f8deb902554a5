import { FilePen } from "lucide";
import { useState } from "preact/hooks";
import { call } from "../../../solver/client.js";
import { describeFailure } from "../../../text/failure.js";
import { text } from "../../../text/text.js";
import { FileButton } from "../../../widgets/button.jsx";
import { Dialog } from "../../../widgets/dialog.jsx";
import { readSource } from "../../../widgets/open/reading.js";
import { useJob, waitingText } from "../../../widgets/use-job.js";
import { goToNewDraft } from "../editor.js";

/** Makes a new draft of a puzzle file's picture. @param {{onClose: () => void}} props */
export function PuzzleFileDialog({ onClose }) {
  const t = text.value.studio.file;
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const opening = useJob(async ({ signal }) => file && open(file, signal), [file]);
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.explanation}</p>
      <div class="row">
        <FileButton label={t.choose} icon={FilePen} class="primary" onFile={setFile} />
        <p class="muted">{file && opening.state === "running" && waitingText(t.working)}</p>
      </div>
      <p class="error" role="alert">
        {opening.state === "failed" && describeFailure(opening.error)}
        {opening.answer === "unsolvable" && t.unsolvable}
      </p>
    </Dialog>
  );
}

/** @param {File} file @param {AbortSignal} signal */
async function open(file, signal) {
  const [{ puzzle, picture: given }] = await readSource(file, signal);
  const picture = given ?? (await call("solve", { puzzle, grid: null }, { signal })).solutions[0];
  if (!picture) return "unsolvable";
  await goToNewDraft({ ...puzzle, picture });
  return "opened";
}
