// The line, and under it a lane for each packing and for what they prove.

import { Undo2, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readableOn } from "../../board/colours.js";
import { describeMark } from "../../board/readout.jsx";
import { blockLabel } from "../../board/scene.js";
import { blankMark, CROSS, EMPTY, knownValue, markOf } from "../../game/cell.js";
import { clueText } from "../../game/clues.js";
import { text } from "../../text/text.js";
import { Icon } from "../../widgets/icon.jsx";
import { blocksAt, STAGES, tryAt } from "./frames.js";

/** @import { Palette } from "../../game/puzzle.js" */
/** @import { SharedLine } from "../../sharing/links.js" */
/** @import { LineAnswer } from "../../solver/protocol" */
/** @import { Frame, LabStage, Placed } from "./frames.js" */

/**
 * @param {object} props
 * @param {SharedLine} props.line
 * @param {{answer: LineAnswer, frame: Frame} | null} props.run
 * @param {(at: number) => void} props.onCell
 */
export function Diagram({ line, run, onCell }) {
  const t = text.value.lab;
  const { cells, palette } = line;
  const scroller = useRef(/** @type {HTMLElement | null} */ (null));
  const attempt = run && tryAt(run.answer, run.frame);
  /** @param {LabStage} stage */
  const hasReached = (stage) => !!run && STAGES.indexOf(run.frame.stage) >= STAGES.indexOf(stage);

  // A line too long for the screen scrolls to keep up with the block being tried.
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !attempt) return;
    const middle = ((attempt.start + 0.5) / cells.length) * element.scrollWidth;
    element.scrollLeft = middle - element.clientWidth / 2;
  }, [attempt, cells.length]);

  /** @param {LabStage} stage @param {import("preact").ComponentChildren} content */
  const lane = (stage, content) => (
    <div key={stage} class="lab-lane" data-stage={stage} data-current={run?.frame.stage === stage}>
      <p>{t.lanes[stage]}</p>
      <div class="lab-track">
        {content}
        {attempt?.cell != null && run?.frame.stage === stage && (
          <span class="lab-pointer" style={{ "--at": attempt.cell }} />
        )}
      </div>
    </div>
  );

  return (
    <section ref={scroller} class="lab-diagram" aria-label={t.diagram}>
      <div class="lab-lanes" style={{ "--cells": cells.length }} data-colour={palette.length > 1}>
        <div class="lab-lane">
          <p>{t.known}</p>
          <div class="lab-numbers" aria-hidden="true">
            {cells.map((_, at) => (
              <span key={at}>{at + 1}</span>
            ))}
          </div>
          <div class="lab-track">
            {cells.map((mark, at) => (
              <button
                key={at}
                type="button"
                class="lab-cell"
                aria-label={t.cell(at + 1, describeMark(mark, palette))}
                data-offends={attempt?.cell === at}
                onClick={() => onCell(at)}
              >
                <Mark mark={mark} palette={palette} />
              </button>
            ))}
          </div>
        </div>
        {
          /** @type {const} */ (["left", "right"]).map((side) =>
            lane(
              side,
              run &&
                blocksAt(run.answer, side, run.frame).map((placed) => (
                  <Block key={placed.block} line={line} placed={placed} />
                )),
            ),
          )
        }
        {lane(
          "overlap",
          hasReached("overlap") && (
            <Findings before={cells} after={run?.answer.overlap} palette={palette} />
          ),
        )}
        {lane(
          "exact",
          hasReached("exact") && (
            <Findings before={run?.answer.overlap} after={run?.answer.forced} palette={palette} />
          ),
        )}
      </div>
    </section>
  );
}

/** @param {Palette} palette @param {number} ink */
function inkStyle(palette, ink) {
  const { colour } = palette[ink - 1];
  return palette.length > 1 ? { background: colour, color: readableOn(colour) } : {};
}

/** @param {{mark: number, palette: Palette}} props */
function Mark({ mark, palette }) {
  const value = knownValue(mark);
  if (value === EMPTY) return <Icon shape={X} />;
  if (value !== null) {
    return (
      <span class="lab-ink" style={inkStyle(palette, value)}>
        {palette.length > 1 && palette[value - 1].letter}
      </span>
    );
  }
  if (mark === blankMark(palette.length)) return null;
  // Not a cross for "may be empty": before a letter, it would read as "not this ink".
  const letters = palette.filter((_, index) => mark & markOf(index + 1)).map((ink) => ink.letter);
  return <span class="lab-options">{letters.join("") + (mark & CROSS ? "?" : "")}</span>;
}

/** @param {{line: SharedLine, placed: Placed}} props */
function Block({ line, placed: { block, start, state } }) {
  const [length, ink] = line.clue[block];
  const colours = state === "abandoned" ? {} : inkStyle(line.palette, ink);
  return (
    <span
      class="lab-block"
      data-state={state}
      style={{ "--at": start, "--length": length, ...colours }}
    >
      {state === "abandoned" && <Icon shape={Undo2} />}
      {blockLabel(block)}
      {length > 1 && `·${clueText([[length, ink]], line.palette)}`}
    </span>
  );
}

/** @param {{before?: readonly number[] | null, after?: readonly number[] | null, palette: Palette}} props */
function Findings({ before, after, palette }) {
  return after?.map((mark, at) => (
    <span
      key={at}
      class="lab-cell"
      role="img"
      aria-label={text.value.lab.cell(at + 1, describeMark(mark, palette))}
      data-new={mark !== before?.[at]}
    >
      <Mark mark={mark} palette={palette} />
    </span>
  ));
}
