// The controls round the board: tools, the trial's bar, the clock and the list of keys.

import { Eye, FlaskConical, Lightbulb, ListChecks, Redo2, ScanSearch, Undo2 } from "lucide";
import { isTrial } from "../../game/cell.js";
import { settings } from "../../storage/settings.js";
import { clockTime } from "../../text/clock.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { PenInks, PenTools } from "../../widgets/pen.jsx";
import { KeyList } from "../../widgets/shortcuts.jsx";

/** @import { Session } from "../../game/session.js" */

/** @typedef {keyof typeof AID_ICONS | "solve"} AidName */

const AID_ICONS = {
  hint: Lightbulb,
  check: ListChecks,
  inspect: ScanSearch,
  watch: Eye,
};

/**
 * Solve is not here but in the menu, where no slip of the thumb can spoil the picture.
 * @param {object} props
 * @param {Session} props.session
 * @param {(name: AidName) => void} props.openAid
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Toolbar({ session, openAid, children }) {
  const t = text.value;
  const pen = session.pen.value;

  /** @param {keyof typeof AID_ICONS} name */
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
    <div class="toolbar" data-tool={pen.tool}>
      <PenInks session={session} />
      <fieldset class="main-tools" aria-label={t.play.tools.title}>
        <PenTools session={session} />
        <Button
          label={t.app.undo}
          icon={Undo2}
          class="history"
          disabled={!session.canUndo}
          onClick={session.undo}
        />
        <Button
          label={t.app.redo}
          icon={Redo2}
          class="history"
          disabled={!session.canRedo}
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
        {/** @type {const} */ (["check", "inspect", "watch"]).map(aidButton)}
      </fieldset>
      {children}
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
  return (
    <div class="trial-bar">
      <p class="muted">{t.explanation}</p>
      <Button label={t.keep} onClick={() => session.endTrial("keep")} />
      <Button label={t.drop} onClick={() => session.endTrial("drop")} />
    </div>
  );
}

/** @param {{session: import("../../game/session.js").Session}} props */
export function Clock({ session }) {
  if (!settings.value.timer) return null;
  return (
    <span class="clock" role="timer" aria-label={text.value.play.timer}>
      {clockTime(session.seconds.value)}
    </span>
  );
}

/** @type {[action: keyof typeof text.value.play.keys, keys: string[]][]} */
const KEYS = [
  ["move", ["←", "↑", "↓", "→"]],
  ["jump", ["PgUp", "PgDn", "Home", "End"]],
  ["tool", ["Space", "Enter"]],
  ["fill", ["F"]],
  ["cross", ["X"]],
  ["clear", ["Delete"]],
  ["paint", ["Shift + →"]],
  ["swap", ["M"]],
  ["ink", ["1 – 9"]],
  ["undo", ["Z", "Y"]],
  ["hint", ["H"]],
  ["inspect", ["R", "C"]],
  ["trial", ["T"]],
  ["zoom", ["+", "−", "0"]],
  ["escape", ["Esc"]],
  ["list", ["?"]],
];

/** @param {{onClose: () => void}} props */
export function KeysDialog({ onClose }) {
  const t = text.value.play.keys;
  return <KeyList keys={KEYS.map(([action, keys]) => [t[action], keys])} onClose={onClose} />;
}
