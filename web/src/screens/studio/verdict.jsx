import { CircleCheck, CircleHelp, LoaderCircle, Pencil, TriangleAlert } from "lucide";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { waitingText } from "../../widgets/use-job.js";

/** @import { Review } from "./review.js" */

const ICONS = {
  blank: Pencil,
  checking: LoaderCircle,
  unique: CircleCheck,
  multiple: CircleHelp,
  failed: TriangleAlert,
};

/** @param {{review: Review}} props */
export function Verdict({ review }) {
  const [state, ...words] = wordsFor(review);
  return <StatusLine state={state} icon={ICONS[state]} words={words} isBusy={!review.isCurrent} />;
}

/**
 * @param {object} props
 * @param {string} props.state
 * @param {import("lucide").IconNode} props.icon
 * @param {readonly string[]} props.words A headline, and a detail.
 * @param {boolean} [props.isBusy]
 */
export function StatusLine({ state, icon, words: [headline, detail], isBusy = false }) {
  return (
    <div class="studio-verdict" role="status" data-state={state} aria-busy={isBusy}>
      <Icon shape={icon} />
      <p>
        <strong>{headline}</strong> <span>{detail}</span>
      </p>
    </div>
  );
}

/** @param {Review} review @returns {[state: keyof typeof ICONS, headline: string, detail: string]} */
function wordsFor({ isBlank, findings, failure }) {
  const t = text.value.studio.verdict;
  if (isBlank) return ["blank", t.blank, t.blankDetail];
  if (failure) return ["failed", t.failed, describeFailure(failure)];
  const { verdict, difficulty, doubtful = [], stalled = [] } = findings ?? {};
  if (verdict === "multiple") return ["multiple", t.multiple, t.doubt(doubtful.length)];
  if (verdict !== "unique") {
    const detail = stalled.length > 0 ? t.searching(stalled.length) : t.drawOn;
    return ["checking", t.checking, waitingText(detail)];
  }
  const grade = difficulty ? text.value.app.difficulty[difficulty] : t.grading;
  return ["unique", t.unique(grade), stalled.length > 0 ? t.stalls(stalled.length) : t.byLines];
}
