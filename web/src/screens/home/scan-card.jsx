import { addressOf } from "../../sharing/routes.js";
import { scans } from "../../storage/scans.js";
import { text } from "../../text/text.js";
import { ScanButtons } from "../../widgets/scan-buttons.jsx";
import { useJob } from "../../widgets/use-job.js";
import "./scan-card.css";

export function ScanCard() {
  const t = text.value.home.scan;
  const last = useJob(() => scans.list(), []).answer?.[0];
  return (
    <section class="card home-scan">
      <div>
        <h2>{t.heading}</h2>
        <p class="muted">
          {t.purpose} {last && <a href={addressOf("scan", last.id)}>{t.last}</a>}
        </p>
      </div>
      <div class="row">
        <ScanButtons camera={t.scan} gallery={t.gallery} file={t.scan} />
      </div>
    </section>
  );
}
