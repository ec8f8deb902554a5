import { ArrowRight } from "lucide";
import { clueText } from "../../game/clues.js";
import { lineKey } from "../../game/puzzle.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Icon } from "../../widgets/icon.jsx";
import { LISTS } from "./typed-clues.js";

/** @import { Clue, Line, Puzzle } from "../../game/puzzle.js" */
/** @import { CorrectionData, SuspectData } from "../../solver/protocol" */

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {readonly SuspectData[]} props.suspects
 * @param {boolean} props.isStale Whether the clues have changed since.
 * @param {(line: Line) => void} props.onLine
 * @param {(line: Line, correction: CorrectionData) => void} props.onCorrect
 */
export function Suspects({ puzzle, suspects, isStale, onLine, onCorrect }) {
  const t = text.value;
  /** @param {readonly Clue[]} clues */
  const wordsOf = (clues) =>
    clues.length > 0
      ? clues
          .map((clue) => clueText(clue, puzzle.palette))
          .join(" / ")
          .split(" ")
      : ["–"];
  return (
    <ol class="enter-suspects" aria-label={t.enter.suspects}>
      {suspects.map(({ corrections, ...line }) => {
        /** @param {number} count */
        const typed = (count) =>
          wordsOf(puzzle[LISTS[line.axis]].slice(line.position).slice(0, count));
        return (
          <li key={lineKey(line)}>
            <Button label={t.board.line(line)} class="quiet" onClick={() => onLine(line)} />
            <div>
              {corrections.length === 0 && <p class="enter-change">{typed(1).join(" ")}</p>}
              {corrections.map((correction) => {
                const [before, after] = [typed(correction.replaced), wordsOf(correction.clues)];
                return (
                  <div key={after.join()} class="enter-correction">
                    <p>
                      <span class="enter-change">
                        <Words words={before} against={after} />
                        <Icon shape={ArrowRight} />
                        <span class="visually-hidden">→</span>
                        <Words words={after} against={before} />
                      </span>
                      <span class="muted">{t.enter.slips[correction.slip]}</span>
                    </p>
                    <Button
                      label={t.enter.apply}
                      disabled={isStale}
                      onClick={() => onCorrect(line, correction)}
                    />
                  </div>
                );
              })}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** Picks out the stretch in which they differ. @param {{words: string[], against: string[]}} props */
function Words({ words, against }) {
  const shared = Math.min(words.length, against.length);
  let [head, tail] = [0, 0];
  while (head < shared && words[head] === against[head]) head++;
  while (head + tail < shared && words.at(-1 - tail) === against.at(-1 - tail)) tail++;
  const end = words.length - tail;
  return (
    <span>
      {words.slice(0, head).join(" ")}{" "}
      {head < end && <mark>{words.slice(head, end).join(" ")}</mark>} {words.slice(end).join(" ")}
    </span>
  );
}
