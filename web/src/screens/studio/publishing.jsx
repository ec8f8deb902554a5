import { WandSparkles } from "lucide";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { puzzleOfDrawing } from "../../storage/drawings.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Dialog } from "../../widgets/dialog.jsx";
import { ShareDialog } from "../../widgets/share/share-dialog.jsx";

/** @import { Drawing } from "../../storage/drawings.js" */

/** @param {{drawing: Drawing, onClose: () => void}} props */
export function Sharing({ drawing, onClose }) {
  const puzzle = useMemo(() => puzzleOfDrawing(drawing), [drawing]);
  return <ShareDialog puzzle={puzzle} picture={drawing.picture} onClose={onClose} />;
}

/**
 * Comes before sharing or printing a drawing that is not proved unique.
 * @param {object} props
 * @param {import("./review.js").Review} props.review
 * @param {() => void} props.onRepair
 * @param {() => void} props.onProceed
 * @param {() => void} props.onClose
 */
export function Caution({ review, onRepair, onProceed, onClose }) {
  const t = text.value.studio;
  const verdict = (review.isCurrent && review.findings?.verdict) || "undecided";
  // The verdict may arrive while this is open.
  useLayoutEffect(() => {
    if (verdict === "unique") onProceed();
  }, [verdict]);
  return (
    <Dialog title={t.caution.title} onClose={onClose}>
      <p>{verdict === "multiple" ? t.caution.multiple : t.caution.undecided}</p>
      <div class="row">
        <Button
          label={t.check.repair.unique}
          icon={WandSparkles}
          class="primary"
          onClick={onRepair}
        />
        <Button label={t.caution.proceed} onClick={onProceed} />
      </div>
    </Dialog>
  );
}
