import { Code, Copy, Share } from "lucide";
import { useState } from "preact/hooks";
import { canEmbed } from "../../sharing/embedding.js";
import { loadText, text } from "../../text/text.js";
import { Button } from "../button.jsx";
import { useJob } from "../use-job.js";
import { QrCode } from "./qr-code.jsx";
import "./share.css";
import { useCopying } from "./use-copying.js";

const loadSnippet = async () =>
  (await Promise.all([import("./embed-snippet.jsx"), loadText(["embed"])]))[0];

/**
 * A link with every way of passing it on.
 * @param {{fragment: string, title: string}} props
 */
export function LinkSharer({ fragment, title }) {
  const t = text.value.share;
  const [embeds, setEmbeds] = useState(false);
  const snippet = useJob(async () => (embeds ? loadSnippet() : null), [embeds]);
  // A path on this device means nothing to anyone else, and may say who the user is.
  const isFromDisk = location.protocol === "file:";
  const link = isFromDisk ? fragment : `${location.origin}${location.pathname}${fragment}`;
  const { field, copy, outcome } = useCopying(link);

  // Closing the sheet rejects, and is no fault.
  const send = () => navigator.share({ title, url: link }).catch(() => {});

  return (
    <>
      {isFromDisk ? <p class="muted">{t.fromDisk}</p> : <QrCode link={link} />}
      <input
        ref={(element) => {
          field.current = element;
        }}
        type="text"
        readOnly
        value={link}
        aria-label={t.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button label={t.copy} icon={Copy} class="primary" onClick={copy} />
        {"share" in navigator && !isFromDisk && (
          <Button label={t.send} icon={Share} onClick={send} />
        )}
        {!isFromDisk && canEmbed(fragment) && (
          <Button label={t.embed} icon={Code} pressed={embeds} onClick={() => setEmbeds(!embeds)} />
        )}
        <p class="muted" aria-live="polite">
          {outcome && t[outcome]}
        </p>
      </div>
      {snippet.answer && <snippet.answer.EmbedSnippet fragment={fragment} title={title} />}
      {snippet.state === "failed" && (
        <p class="error" role="alert">
          {text.value.failures.download.network("")}
        </p>
      )}
    </>
  );
}
