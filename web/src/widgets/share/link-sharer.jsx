import { Copy, Share } from "lucide";
import { useRef, useState } from "preact/hooks";
import { text } from "../../text/text.js";
import { Button } from "../button.jsx";
import { QrCode } from "./qr-code.jsx";
import "./share.css";

/**
 * A link with every way of passing it on.
 * @param {{fragment: string, title: string}} props
 */
export function LinkSharer({ fragment, title }) {
  const t = text.value.share;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copy, setCopy] = useState({ of: "", worked: true });
  // A path on this device means nothing to anyone else, and may say who the user is.
  const isFromDisk = location.protocol === "file:";
  const link = isFromDisk ? fragment : `${location.origin}${location.pathname}${fragment}`;

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ of: link, worked: true });
    } catch {
      // Pages served over plain HTTP have only the older way.
      field.current?.select();
      setCopy({ of: link, worked: document.execCommand("copy") });
    }
  }

  // Closing the sheet rejects, and is no fault.
  const send = () => navigator.share({ title, url: link }).catch(() => {});

  return (
    <>
      {isFromDisk ? <p class="muted">{t.fromDisk}</p> : <QrCode link={link} />}
      <input
        ref={field}
        type="text"
        readOnly
        value={link}
        aria-label={t.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button label={t.copy} icon={Copy} class="primary" onClick={copyLink} />
        {"share" in navigator && !isFromDisk && (
          <Button label={t.send} icon={Share} onClick={send} />
        )}
        <p class="muted" aria-live="polite">
          {copy.of === link && (copy.worked ? t.copied : t.copyByHand)}
        </p>
      </div>
    </>
  );
}
