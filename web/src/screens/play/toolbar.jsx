import {
  CircleSlash,
  Eye,
  FlaskConical,
  Lightbulb,
  ListChecks,
  Redo2,
  ScanSearch,
  Sparkles,
  Square,
  Undo2,
  X,
} from "lucide";
import { isTrial } from "../../game/cell.js";
import { dropTrial, keepTrial } from "../../game/marking.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { InkPicker } from "../../widgets/ink-picker.jsx";

/** @import { Tool } from "../../game/marking.js" */
/** @import { Session } from "../../game/session.js" */

/** @typedef {keyof typeof AID_ICONS} AidName */

const TOOL_ICONS = { fill: Square, cross: X, note: CircleSlash };
const AID_ICONS = {
  hint: Lightbulb,
  check: ListChecks,
  inspect: ScanSearch,
  watch: Eye,
  solve: Sparkles,
};

/** @param {Session} session @returns {Tool[]} */
export const toolsOf = ({ puzzle }) =>
  puzzle.palette.length > 1 ? ["fill", "cross", "note"] : ["fill", "cross"];

/** @param {{session: Session, openAid: (name: AidName) => void}} props */
export function Toolbar({ session, openAid }) {
  const t = text.value;
  const { palette } = session.puzzle;
  const pen = session.pen.value;
  const { moves, played } = session.history.value;

  /** @param {AidName} name */
  const aidButton = (name) => (
    <button
      key={name}
      type="button"
      class={`aid-${name}`}
      aria-label={t.play.aids[name]}
      onClick={() => openAid(name)}
    >
      <Icon shape={AID_ICONS[name]} />
      <span class="long-label">{t.play.aids[name]}</span>
      <span class="short-label">{t.play.shortAids[name]}</span>
    </button>
  );

  return (
    <div class="toolbar">
      {palette.length > 1 && (
        <InkPicker
          palette={palette}
          ink={pen.ink}
          onChange={(ink) =>
            session.changePen({ ink, tool: pen.tool === "cross" ? "fill" : pen.tool })
          }
        />
      )}
      <fieldset class="main-tools" aria-label={t.play.tools.title}>
        {toolsOf(session).map((tool) => (
          <Button
            key={tool}
            class={`tool tool-${tool}`}
            label={t.play.tools[tool]}
            icon={TOOL_ICONS[tool]}
            pressed={pen.tool === tool}
            onClick={() => session.changePen({ tool })}
          />
        ))}
        <Button
          label={t.app.undo}
          icon={Undo2}
          class="history"
          disabled={played === 0}
          onClick={session.undo}
        />
        <Button
          label={t.app.redo}
          icon={Redo2}
          class="history"
          disabled={played === moves.length}
          onClick={session.redo}
        />
        {aidButton("hint")}
      </fieldset>
      <fieldset class="more-tools" aria-label={t.play.aids.title}>
        <Button
          label={t.play.trial.start}
          icon={FlaskConical}
          pressed={pen.trial}
          onClick={() => session.changePen({ trial: !pen.trial })}
        />
        {/** @type {const} */ (["check", "inspect", "watch", "solve"]).map(aidButton)}
      </fieldset>
    </div>
  );
}

/**
 * Shown while there is a trial to keep or drop.
 * @param {{session: Session}} props
 */
export function TrialBar({ session }) {
  const t = text.value.play.trial;
  if (!session.pen.value.trial && !session.marks.value.some(isTrial)) return null;
  /** @param {import("../../game/marks.js").Changes} changes */
  function end(changes) {
    session.commit(changes);
    session.changePen({ trial: false });
  }
  return (
    <div class="trial-bar">
      <p class="muted">{t.explanation}</p>
      <Button label={t.keep} onClick={() => end(keepTrial(session.marks.value))} />
      <Button
        label={t.drop}
        onClick={() => end(dropTrial(session.puzzle, session.history.value))}
      />
    </div>
  );
}
