// Beside the diagram: the five conditions, and the latest tries.

import { Undo2 } from "lucide";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { GOES_BACK } from "./frames.js";
import { tell } from "./narration.js";

/** @import { LineAnswer } from "../../solver/protocol" */
/** @import { Frame, Side } from "./frames.js" */

const TRIES_SHOWN = 12;

/** @param {{side: Side, broken: number | null, inColour: boolean}} props */
export function Conditions({ side, broken, inColour }) {
  const t = text.value.lab;
  return (
    <section class="card lab-conditions">
      <h2>{t.conditionsTitle}</h2>
      <ol>
        {t.conditions[side].map((condition, index) => (
          <li key={index} aria-current={broken === index + 1}>
            {condition}
            {broken === index + 1 && <span class="visually-hidden"> ({t.broken})</span>}
          </li>
        ))}
      </ol>
      {inColour && <p class="muted">{t.inColour}</p>}
    </section>
  );
}

/** @param {{side: Side, run: {answer: LineAnswer, frame: Frame} | null}} props */
export function Tries({ side, run }) {
  const t = text.value.lab;
  const trace = run?.answer[side].trace ?? [];
  const count =
    run?.frame.kind === "try"
      ? run.frame.index + 1
      : run?.frame.kind === "begin"
        ? 0
        : trace.length;
  const first = Math.max(0, count - TRIES_SHOWN);
  return (
    <section class="card lab-tries">
      <h2>{t.triesTitle}</h2>
      {count === 0 && <p class="muted">{t.noTries}</p>}
      <ol start={first + 1}>
        {trace.slice(first, count).map((attempt, index) => (
          <li key={first + index}>
            {t.tried(tell(side, attempt))}
            <span class={attempt.broke ? "error" : ""}>
              {attempt.broke === GOES_BACK && <Icon shape={Undo2} />}
              {attempt.broke ? t.breaks(attempt.broke) : t.stays}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
