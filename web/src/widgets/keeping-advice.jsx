import { Download } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { storageTrouble } from "../storage/database.js";
import { askToKeepSaves } from "../storage/persistence.js";
import { changeSettings, settings } from "../storage/settings.js";
import { text } from "../text/text.js";
import { Button } from "./button.jsx";
import { exportSaves } from "./settings-dialog.jsx";

/**
 * For a player with real progress. Where the browser will not promise to keep it, this says how to,
 * once. It is no banner, since one would move the board under a finger.
 * @param {{class?: string}} props
 */
export function KeepingAdvice({ class: extra = "" }) {
  const t = text.value.app;
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    let isWanted = true;
    askToKeepSaves().then((isKept) => {
      if (isKept || !isWanted || settings.peek().toldOfKeeping || storageTrouble.peek()) return;
      changeSettings({ toldOfKeeping: true });
      setShown(true);
    });
    return () => {
      isWanted = false;
    };
  }, []);
  if (!isShown) return null;
  return (
    <div class={`keeping-advice ${extra}`} role="note">
      <p class="muted">{t.storage.keeping}</p>
      <Button label={t.settings.exportSaves} icon={Download} iconOnly onClick={exportSaves} />
    </div>
  );
}
