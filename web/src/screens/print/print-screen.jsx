import { Play } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { isUntouched, marksOfGrid } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { goToPuzzle } from "../../sharing/routes.js";
import { looksOf } from "../../text/hues.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { Controls, STEP_COUNTS } from "./controls.jsx";
import "./print.css";
import { usePrintout } from "./printout.js";
import { WorkedSolution } from "./worked-solution.jsx";

/** @import { Puzzle } from "../../game/puzzle.js" */

/** @param {import("../../sharing/links.js").SharedPuzzle} props */
export function PrintScreen({ puzzle, marks }) {
  const t = text.value;
  const [wishes, setWishes] = useState({
    ...{ marks: false, split: false, answer: false, worked: false },
    stepCount: STEP_COUNTS[0],
  });
  const printout = usePrintout(puzzle, marks, wishes);
  const { answer, working } = printout;
  const title = puzzle.title || t.play.untitled(widthOf(puzzle), heightOf(puzzle));
  const workedSolution = useMemo(
    () => working && <WorkedSolution puzzle={puzzle} title={title} working={working} />,
    [working, t],
  );
  return (
    <Screen
      title={t.print.title}
      subtitle={title}
      class="print"
      actions={
        <Button
          label={t.print.play}
          icon={Play}
          class="quiet bar-action"
          onClick={() => goToPuzzle("play", puzzle)}
        />
      }
    >
      <Controls
        {...{ puzzle, printout, wishes }}
        hasMarks={marks !== null && !isUntouched(puzzle, marksOfGrid(marks))}
        onWish={(change) => setWishes({ ...wishes, ...change })}
      />
      <div class="print-pages">
        <GridPages puzzle={puzzle} pages={printout.pages} heading={title} note={rulesOf(puzzle)} />
        {answer?.pages && (
          <GridPages
            puzzle={puzzle}
            pages={answer.pages}
            heading={t.print.answerTo(title)}
            note={answer.isUnique ? t.print.onlyAnswer : t.print.oneAnswer}
          />
        )}
        {workedSolution}
      </div>
    </Screen>
  );
}

/**
 * The page that shows a grid, or the pages that make it up when joined.
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {import("../../solver/protocol").Pages | null} props.pages Null until they are drawn.
 * @param {string} props.heading
 * @param {string} props.note
 */
function GridPages({ puzzle, pages, heading, note }) {
  const t = text.value;
  const parts = pages?.parts ?? [[{ svg: "", width: 0, height: 0 }]];
  const size = t.app.size(widthOf(puzzle), heightOf(puzzle));
  const credits = [puzzle.author && t.play.by(puzzle.author), puzzle.copyright].filter(Boolean);
  const isSplit = parts.flat().length > 1;
  return parts.flatMap((row, down) =>
    row.map(({ svg, width, height }, across) => (
      <section key={`${down} ${across}`} class="print-page" data-landscape={pages?.landscape}>
        <div class="print-heading">
          <h2>{heading}</h2>
          {(isSplit || puzzle.title) && (
            <p>{isSplit ? t.print.part(down + 1, parts.length, across + 1, row.length) : size}</p>
          )}
        </div>
        <div
          class="print-grid"
          style={{ "--width": width, "--height": height }}
          role="img"
          aria-label={t.print.grid(size)}
          // The markup is Python's, and holds nothing that a user wrote.
          dangerouslySetInnerHTML={{ __html: svg }}
        />
        <div class="print-footer">
          <p>{note}</p>
          <p>{credits.join(" · ")}</p>
        </div>
      </section>
    )),
  );
}

/**
 * In colour they name each letter's ink, since the page may be printed in grey.
 * @param {Puzzle} puzzle
 */
function rulesOf({ palette, givens }) {
  const t = text.value;
  const inks = looksOf(palette).map(
    (look, at) => `${palette[at].letter}\u00a0=\u00a0${t.tutor.colour(look)}`,
  );
  const rules = palette.length === 1 ? t.print.rules : t.print.colourRules(inks);
  return givens ? `${t.print.givens} ${rules}` : rules;
}
