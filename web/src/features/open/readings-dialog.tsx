// Shows how a guessed layout was read before anything is done with it. Loaded on demand.

import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { Thumbnail } from "../../board/thumbnail.tsx";
import { clueText } from "../../game/clues.ts";
import { marksOfPicture } from "../../game/marks.ts";
import type { Clue, Puzzle } from "../../game/puzzle.ts";
import { paragraph } from "../../language/formats.ts";
import { plural, t } from "../../language/messages.ts";
import { call } from "../../python/client.ts";
import type { JudgedData, NoteData } from "../../python/protocol";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Checkbox } from "../../ui/fields.tsx";
import { useJob } from "../../ui/use-job.ts";
import { confirming, describeNote, type Found, layoutOf } from "./reading.ts";
import "./readings-dialog.css";

const CLUES_SHOWN = 6;
// These need no repeating once the user has accepted the reading.
const ANSWERED = new Set([
  "layout",
  "rows-first",
  "taken-as-rows",
  "swapped",
  "parted-by-totals",
  "blanks-dropped",
  "blanks-kept",
  "rivals",
]);
const FAULTS = new Set(["no-match", "no-solution"]);

const isAnswered = ({ code }: NoteData) => ANSWERED.has(code);
const isSwapped = ({ notes }: Found) => notes.some(({ code }) => code === "swapped");

/** Resolves with the accepted reading of each puzzle, or with null. */
export function askAboutReadings(
  documents: readonly JudgedData[],
  file: string,
  signal?: AbortSignal,
) {
  return new Promise<Found[] | null>((resolve) => {
    if (signal?.aborted) return resolve(null);
    const shown = documents.find(layoutOf) ?? documents[0];
    const listening = new AbortController();
    function answer(chosen: Found | null) {
      listening.abort();
      if (confirming.peek() === dialog) confirming.value = null;
      resolve(chosen && documents.map((each) => accepted(each, chosen, each === shown)));
    }
    const decline = () => answer(null);
    signal?.addEventListener("abort", decline, { signal: listening.signal });
    addEventListener("hashchange", decline, { signal: listening.signal });
    const readings = [shown, ...shown.others];
    const dialog = (
      <Readings key={readings} {...{ readings, file }} count={documents.length} onAnswer={answer} />
    );
    confirming.value = dialog;
  });
}

/** A file's other puzzles are turned the same way as the one that was shown. */
function accepted(document: JudgedData, chosen: Found, wasShown: boolean): Found {
  const alike = [document, ...document.others].find((one) => isSwapped(one) === isSwapped(chosen));
  const { puzzle, marks, picture, notes } = wasShown ? chosen : (alike ?? document);
  return { puzzle, marks, picture, notes: notes.filter((note) => !isAnswered(note)) };
}

interface ReadingsProps {
  readings: readonly Found[];
  file: string;
  count: number; // Of the puzzles in the file.
  onAnswer: (chosen: Found | null) => void;
}

function Readings({ readings, file, count, onAnswer }: ReadingsProps) {
  const group = useId();
  const [chosen, setChosen] = useState(readings[0]);
  const [showsPicture, setShowsPicture] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  const facts = [file, count > 1 && plural("{count} puzzle", "{count} puzzles", count)];
  return (
    <Dialog title={t("Was it read correctly?")} onClose={() => onAnswer(null)}>
      <p class="muted hidden-if-empty readings-file">{facts.filter(Boolean).join(" · ")}</p>
      <div class="stack snug" role="radiogroup" aria-label={t("Was it read correctly?")}>
        {readings.map((reading, index) => (
          <label key={index} class="well reading">
            <input
              type="radio"
              name={group}
              checked={reading === chosen}
              onChange={() => setChosen(reading)}
            />
            <Summary reading={reading} />
            {showsPicture && <Picture reading={reading} />}
          </label>
        ))}
      </div>
      {/* Whoever opens a file may mean to play it, so its picture waits to be asked for. */}
      <Checkbox label={t("Show the picture")} checked={showsPicture} onChange={setShowsPicture} />
      <div ref={buttons} class="row readings-answer">
        <Button label={t("Use this reading")} class="primary" onClick={() => onAnswer(chosen)} />
        <Button label={t("Cancel")} class="quiet" onClick={() => onAnswer(null)} />
      </div>
    </Dialog>
  );
}

function Summary({ reading }: { reading: Found }) {
  const { puzzle, notes } = reading;
  const layout = layoutOf(reading);
  const remarks = notes.filter((x) => x !== layout && (isAnswered(x) || FAULTS.has(x.code)));
  return (
    <span class="reading-words">
      <strong>{layout ? describeNote(layout) : t("As it is written")}</strong>
      <span>{paragraph(...remarks.map(describeNote))}</span>
      <span class="muted">{t("Rows: {clues}", { clues: firstOf(puzzle.rows, puzzle) })}</span>
      <span class="muted">{t("Columns: {clues}", { clues: firstOf(puzzle.columns, puzzle) })}</span>
    </span>
  );
}

function firstOf(clues: readonly Clue[], { palette }: Puzzle) {
  const texts = clues.slice(0, CLUES_SHOWN).map((clue) => clueText(clue, palette));
  return [...texts, ...(clues.length > CLUES_SHOWN ? ["…"] : [])].join(" / ");
}

function Picture({ reading: { puzzle, picture: given } }: { reading: Found }) {
  const { answer: picture, state } = useJob(
    async ({ signal }) =>
      given ?? (await call("solve", { puzzle, grid: null }, { signal })).solutions[0],
    [puzzle],
  );
  const marks = useMemo(() => picture && marksOfPicture(puzzle, picture), [puzzle, picture]);
  const without = state === "running" ? "…" : "?";
  return (
    <span class="centred reading-picture" aria-hidden="true">
      {marks ? <Thumbnail puzzle={puzzle} marks={marks} /> : without}
    </span>
  );
}
