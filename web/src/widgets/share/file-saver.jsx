import { Download } from "lucide";
import { useState } from "preact/hooks";
import { download } from "../../sharing/files.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../button.jsx";

/** @import { Droppable, WriteAnswer } from "../../solver/protocol.js" */
/** @typedef {keyof typeof text.value.share.formats} Format */

/** On a phone the dialog's end may be out of sight. @param {HTMLElement | null} element */
function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * @template {Format} F
 * @param {object} props
 * @param {string} props.name The file's, without its suffix.
 * @param {readonly F[]} props.formats The first is chosen to begin with.
 * @param {(format: F) => Promise<WriteAnswer>} props.write
 */
export function FileSaver({ name, formats, write }) {
  const t = text.value.share;
  const [format, setFormat] = useState(formats[0]);
  const [failure, setFailure] = useState("");
  const [dropped, setDropped] = useState(/** @type {readonly Droppable[]} */ ([]));

  function forgetOutcome() {
    setFailure("");
    setDropped([]);
  }

  async function save() {
    forgetOutcome();
    try {
      const written = await write(format);
      download(name, written.suffix, written.text);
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
            setFormat(/** @type {F} */ (event.currentTarget.value));
            forgetOutcome();
          }}
        >
          {formats.map((value) => (
            <option key={value} value={value}>
              {t.formats[value]}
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
