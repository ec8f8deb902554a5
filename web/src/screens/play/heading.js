// What a puzzle is called. A picture's title is its prize, so it may be held back until the win.

import { useLayoutEffect } from "preact/hooks";
import { heightOf, puzzleKey, widthOf } from "../../game/puzzle.js";
import { loadEntry } from "../../storage/library.js";
import { text } from "../../text/text.js";
import { useJob } from "../../widgets/use-job.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Place } from "./place.js" */
/** @import { LibraryEntry } from "../../storage/library.js" */

/**
 * `title` is the picture's own, or "" while that is not to be shown.
 * @param {Puzzle} puzzle
 * @param {{won: boolean, place: Place | null, entry?: LibraryEntry | null, daily?: string | null}} known
 */
export function headingOf(puzzle, { won, place, entry, daily }) {
  const t = text.value;
  const [width, height] = [widthOf(puzzle), heightOf(puzzle)];
  const prize = won && (place?.title || entry?.title[t.language] || puzzle.title);
  const title = (!place && puzzle.title) || prize || "";
  const number = (place ?? entry)?.number;
  const setTitle = place ? place.setTitle : entry?.packTitle[t.language];
  const numbered = [number && t.app.numbered(number), setTitle].filter(Boolean).join(" · ");
  const name = title || (!place && daily) || numbered;
  const facts = [
    title && setTitle,
    name && t.app.size(width, height),
    entry && t.app.difficulty[entry.difficulty],
    puzzle.author && t.play.by(puzzle.author),
    puzzle.copyright,
  ];
  return {
    title,
    name: name || t.play.untitled(width, height),
    facts: facts.filter(Boolean).join(" · "),
  };
}

/**
 * A pack that could not be fetched at the start is asked for again at the win.
 * @param {Puzzle} puzzle
 * @param {boolean} won
 */
export function useLibraryEntry(puzzle, won) {
  const job = useJob(({ signal }) => loadEntry(puzzleKey(puzzle), { signal }), [puzzle]);
  useLayoutEffect(() => {
    if (won && job.state === "failed") job.restart();
  }, [won]);
  return job.answer;
}
