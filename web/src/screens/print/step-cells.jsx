import { readableOn } from "../../board/colours.js";
import { blankMark, EMPTY, knownValue, markOf } from "../../game/cell.js";

/** @import { Palette } from "../../game/puzzle.js" */

/**
 * A ruled grid of marks, a unit to a cell. What the step has changed is strong and the rest is
 * pale, which survives printing in grey.
 * @param {object} props
 * @param {ArrayLike<number>} props.before Row by row.
 * @param {ArrayLike<number>} props.after
 * @param {number} props.width
 * @param {Palette} props.palette
 * @param {boolean} [props.isLettered] Whether the cells have room for inks' letters and notes.
 */
export function StepCells({ before, after, width, palette, isLettered = false }) {
  const height = after.length / width;
  // One path for each value, old and new: a long solution has hundreds of these figures.
  const [olds, news] = [0, 1].map(() => ["", ...palette.map(() => "")]);
  const words = [];
  for (let at = 0; at < after.length; at++) {
    if (after[at] === blankMark(palette.length)) continue;
    const [x, y, isNew] = [at % width, Math.floor(at / width), before[at] !== after[at]];
    const value = knownValue(after[at]);
    if (value !== null) {
      (isNew ? news : olds)[value] +=
        value === EMPTY ? `M${x}.3 ${y}.3l.4.4m0-.4l-.4.4` : `M${x} ${y}h1v1h-1z`;
    }
    if (isLettered && palette.length > 1 && value !== EMPTY) {
      words.push(<Letters key={at} {...{ x, y, isNew, palette }} mark={after[at]} />);
    }
  }
  return (
    <>
      {[olds, news].map(([crosses, ...inks], isNew) => (
        <g key={isNew ? "new" : "old"} data-new={isNew === 1}>
          {palette.map(
            ({ letter, colour }, at) =>
              inks[at] && <path key={letter} class="print-ink" d={inks[at]} fill={colour} />,
          )}
          <path class="print-crosses" d={crosses} />
        </g>
      ))}
      <path class="print-rules" d={rules(width, height, 1)} />
      <path class="print-heavy-rules" d={`${rules(width, height, 5)}M0 0H${width}V${height}H0z`} />
      {words}
    </>
  );
}

/**
 * A painted cell's letter, or an open cell's notes: the values that it cannot take.
 * @param {{x: number, y: number, mark: number, isNew: boolean, palette: Palette}} props
 */
function Letters({ x, y, mark, isNew, palette }) {
  const value = knownValue(mark);
  if (value) {
    const { letter, colour } = palette[value - 1];
    return (
      <text x={x + 0.5} y={y + 0.5} fill={isNew ? readableOn(colour) : undefined}>
        {letter}
      </text>
    );
  }
  const symbols = ["×", ...palette.map(({ letter }) => letter)];
  const lost = symbols.filter((_, each) => !(mark & markOf(each))).join("");
  const squeezed = lost.length > 2 && { textLength: 0.9, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text class="print-note" x={x + 0.5} y={y + 0.5} data-new={isNew} {...squeezed}>
      −{lost}
    </text>
  );
}

/** @param {number} width @param {number} height @param {number} pitch */
function rules(width, height, pitch) {
  let path = "";
  for (let x = pitch; x < width; x += pitch) path += `M${x} 0V${height}`;
  for (let y = pitch; y < height; y += pitch) path += `M0 ${y}H${width}`;
  return path;
}
