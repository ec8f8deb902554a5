import { Share2 } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { lineFragment, setAddress } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Choice } from "../../widgets/choice.jsx";
import { Dialog } from "../../widgets/dialog.jsx";
import { PlaybackControls, usePlayback } from "../../widgets/playback.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { LinkSharer } from "../../widgets/share/link-sharer.jsx";
import { useJob, waitingText } from "../../widgets/use-job.js";
import { Conditions, Tries } from "./commentary.jsx";
import { Diagram } from "./diagram.jsx";
import { framesOf, STAGES, tryAt } from "./frames.js";
import "./lab.css";
import { narrate } from "./commentary.jsx";
import { example, withNextMark } from "./line-editing.js";
import { LineForm } from "./line-form.jsx";

/** @import { SharedLine } from "../../sharing/links.js" */

const MOST_TRIES = 2000;
const FRAME_MILLISECONDS = 1600;

/** @param {{shared: SharedLine | null}} props */
export function LabScreen({ shared }) {
  const t = text.value;
  const [opening] = useState(() => shared ?? example("worked"));
  const [line, setLine] = useState(opening);
  const [isSharing, setSharing] = useState(false);
  const { clue, cells } = line;

  const { answer, error } = useJob(
    ({ signal }) => call("line", { clue, cells, most_tries: MOST_TRIES }, { signal }),
    [line],
  );
  const frames = useMemo(() => (answer ? framesOf(answer) : []), [answer]);
  const playback = usePlayback(Math.max(0, frames.length - 1), {
    milliseconds: FRAME_MILLISECONDS,
  });
  const run = answer && { answer, frame: frames[playback.frame] };
  const side = run?.frame.stage === "left" || !run ? "left" : "right";

  // A stage can be chosen before the answer has come.
  const [awaited, setAwaited] = useState(
    /** @type {import("./frames.js").LabStage | null} */ (null),
  );
  useLayoutEffect(() => {
    if (!awaited || !answer) return;
    playback.seek(frames.findIndex(({ stage }) => stage === awaited));
    setAwaited(null);
  }, [awaited, answer]);

  const fragment = useJob(() => lineFragment(line), [line]).answer;
  useEffect(() => {
    if (fragment && line !== opening) setAddress(fragment);
  }, [fragment, line, opening]);

  /** @param {SharedLine} changed */
  function change(changed) {
    // Whoever is looking at the result goes on seeing it, for each new line.
    if (run) playback.seek(playback.frame === playback.last ? Infinity : 0);
    setLine(changed);
  }

  return (
    <Screen
      title={t.lab.title}
      subtitle={t.lab.subtitle}
      class="lab"
      actions={
        <Button
          label={t.share.title}
          icon={Share2}
          class="quiet bar-action"
          onClick={() => setSharing(true)}
        />
      }
    >
      <div class="stack lab-main">
        <LineForm line={line} onChange={change} />
        <div class="card stack lab-stage">
          <Diagram line={line} run={run} onCell={(at) => change(withNextMark(line, at))} />
          <p class="lab-status" role="status">
            {run
              ? narrate(cells, run.answer, run.frame)
              : error
                ? describeFailure(error)
                : waitingText(t.lab.working)}
          </p>
          <PlaybackControls playback={playback} />
          <Choice
            label={t.lab.stagesTitle}
            options={STAGES.filter((stage) => stage === "left" || answer?.left.starts !== null).map(
              (stage) => [stage, t.lab.stages[stage]],
            )}
            value={awaited ?? run?.frame.stage ?? "left"}
            onChange={setAwaited}
          />
        </div>
      </div>
      <div class="stack">
        <Conditions
          side={side}
          broken={(run && tryAt(run.answer, run.frame)?.broke) ?? null}
          inColour={line.palette.length > 1}
        />
        <Tries side={side} run={run} />
      </div>
      {isSharing && fragment && (
        <Dialog title={t.share.title} onClose={() => setSharing(false)}>
          <LinkSharer fragment={fragment} title={t.lab.title} />
        </Dialog>
      )}
    </Screen>
  );
}
