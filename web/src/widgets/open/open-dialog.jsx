import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { goToPuzzle } from "../../sharing/navigation.js";
import { call } from "../../solver/client.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button, FileButton } from "../button.jsx";
import { Dialog } from "../dialog.jsx";

const isShown = signal(false);

export function showOpenDialog() {
  isShown.value = true;
}

function hide() {
  isShown.value = false;
}

/** Rendered once, by the shell, whatever the screen. */
export function OpenDialog() {
  const t = text.value.open;
  const [pasted, setPasted] = useState("");
  const [failure, setFailure] = useState("");

  /** @param {Blob} source @param {string} name */
  async function open(source, name) {
    try {
      const bytes = new Uint8Array(await source.arrayBuffer());
      const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      const [{ puzzle, marks }] = (await call("read", { content, name })).documents;
      await goToPuzzle("play", puzzle, marks);
      hide();
    } catch (error) {
      setFailure(describeFailure(error));
    }
  }

  if (!isShown.value) return null;
  return (
    <Dialog title={t.title} onClose={hide}>
      <label class="field">
        <span>{t.paste}</span>
        <textarea
          rows={8}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="error" role="alert">
        {failure}
      </p>
      <div class="row">
        <Button label={t.submit} class="primary" onClick={() => open(new Blob([pasted]), "")} />
        <FileButton label={t.choose} onFile={(file) => open(file, file.name)} />
      </div>
    </Dialog>
  );
}
