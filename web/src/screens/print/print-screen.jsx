import { Play } from "lucide";
import { useMemo, useState } from "preact/hooks";
import { isBlank, marksOfGrid } from "../../game/marks.js";
import { heightOf, widthOf } from "../../game/puzzle.js";
import { goToPuzzle } from "../../sharing/navigation.js";
import { looksOf } from "../../text/hues.js";
import { text } from "../../text/text.js";
import { Button } from "../../widgets/button.jsx";
import { Screen } from "../../widgets/screen.jsx";
import { Controls, STEP_COUNTS } from "./controls.jsx";
import { GridPages } from "./grid-pages.jsx";
import "./print.css";
import { useSheets } from "./use-sheets.js";
import { WorkedSolution } from "./worked-solution.jsx";

/** @import { Puzzle } from "../../game/puzzle.js" */

/** @param {import("../../sharing/links.js").SharedPuzzle} props */
export function PrintScreen({ puzzle, marks }) {
  const t = text.value;
  const [wishes, setWishes] = useState({
    ...{ marks: false, split: false, answer: false, worked: false },
    stepCount: STEP_COUNTS[0],
  });
  const sheets = useSheets(puzzle, marks, wishes);
  const { answer, working } = sheets;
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
        {...{ puzzle, sheets, wishes }}
        hasMarks={marks !== null && !isBlank(puzzle, marksOfGrid(marks))}
        onWish={(change) => setWishes({ ...wishes, ...change })}
      />
      <div class="print-sheets">
        <GridPages
          puzzle={puzzle}
          layout={sheets.layout}
          image={sheets.image}
          heading={title}
          note={rulesOf(puzzle)}
        />
        {answer?.image && (
          <GridPages
            puzzle={puzzle}
            layout={sheets.whole}
            image={answer.image}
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
 * In colour they name each letter's ink, since the page may be printed in grey.
 * @param {Puzzle} puzzle
 */
function rulesOf({ palette }) {
  const t = text.value;
  if (palette.length === 1) return t.print.rules;
  const inks = looksOf(palette).map(
    (look, at) => `${palette[at].letter}\u00a0=\u00a0${t.tutor.steps.colour(look)}`,
  );
  return t.print.colourRules(inks);
}
