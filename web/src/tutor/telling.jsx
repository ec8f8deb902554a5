import "./telling.css";

/**
 * @typedef {object} Words
 * @property {string} [title]
 * @property {string} [aside] Beside the title, such as "2 of 5".
 * @property {string} [why]
 * @property {string} [action] What to mark.
 * @property {"danger"} [tone]
 * @property {boolean} [isWorking]
 * @property {string} [caveat] How far the rest can be trusted.
 * @property {boolean} [isChecking] Whether work goes on that will settle the caveat.
 */

/** Broken at its dash, "5–7" reads as two cells. @param {string} words */
const withRangesWhole = (words) =>
  words.split(/(\d+[–〜]\d+)/).map((part, at) =>
    at % 2 ? (
      <span key={at} class="telling-range">
        {part}
      </span>
    ) : (
      part
    ),
  );

/**
 * One thing that the tutor says.
 * @param {Words & {isQuiet?: boolean}} props A quiet telling is not read out as it changes.
 */
export function Telling(props) {
  const { title, aside, why, action, tone, isWorking, caveat, isChecking, isQuiet } = props;
  return (
    <div class="telling" data-tone={tone} aria-live={isQuiet ? "off" : undefined}>
      {title && (
        <p class="telling-title">
          <strong>{title}</strong> {aside && <span class="muted">{aside}</span>}
        </p>
      )}
      {why && <p class="telling-why">{withRangesWhole(why)}</p>}
      {isWorking && <progress class="tutor-if-slow" aria-label={why} />}
      {action && <p class="telling-action">{withRangesWhole(action)}</p>}
      {caveat && (
        <p class="telling-caveat muted">
          {caveat} {isChecking && <progress aria-label={caveat} />}
        </p>
      )}
    </div>
  );
}
