// Which clue numbers are dimmed, and which lines are broken. The page sees for itself that a line's
// runs all match. The rest is deduction, so it comes from the solver, and waits for it to load.

import { useEffect, useMemo, useState } from "preact/hooks";
import { changesBetween, marksAlong, startingMarks } from "../../game/marks.js";
import { clueAt, lineKey, linesTouching } from "../../game/puzzle.js";
import { lineMatches } from "../../game/win.js";
import { call, solverState } from "../../solver/client.js";
import { settings } from "../../storage/settings.js";

/** @import { Marks } from "../../game/cell.js" */
/** @import { Line, Puzzle } from "../../game/puzzle.js" */

/** @typedef {{marks: Marks, settled: Map<string, readonly number[] | null>}} Settled By line; null if broken. */

/** @param {Line} line @param {number} block */
export const tickOf = (line, block) => `${lineKey(line)} ${block}`;

/** @param {import("../../game/session.js").Session} session */
export function useDimming({ puzzle, marks: { value: marks }, ticks: { value: ticks } }) {
  const { dimClues, warnBroken } = settings.value;
  const asksSolver = (dimClues || warnBroken) && solverState.value.phase === "ready";
  const [known, setKnown] = useState(
    /** @returns {Settled} */ () => ({
      // From a wholly blank board, so that lines with given cells are asked about too.
      marks: startingMarks({ ...puzzle, givens: [] }),
      settled: new Map(),
    }),
  );

  useEffect(() => {
    if (!asksSolver || known.marks === marks) return;
    const asking = new AbortController();
    // Dimming is a nicety: if it fails or is overtaken, the next stroke asks again.
    updateSettled(puzzle, known, marks, asking.signal).then(setKnown, () => {});
    return () => asking.abort();
  }, [puzzle, marks, known, asksSolver]);

  return useMemo(() => {
    const ticked = new Set(ticks);
    /** @type {Map<string, boolean>} */
    const matches = new Map();
    /** @param {Line} line @param {number} block */
    const isDimmed = (line, block) => {
      if (ticked.has(tickOf(line, block))) return true;
      if (!dimClues) return false;
      const key = lineKey(line);
      if (!matches.has(key)) matches.set(key, lineMatches(puzzle, marks, line));
      return !!matches.get(key) || (asksSolver && !!known.settled.get(key)?.includes(block));
    };
    /** @param {Line} line */
    const isBroken = (line) =>
      warnBroken && asksSolver && known.settled.get(lineKey(line)) === null;
    return { isDimmed, isBroken };
  }, [puzzle, marks, ticks, known, dimClues, warnBroken, asksSolver]);
}

/**
 * Asks only about the lines that have changed.
 * @param {Puzzle} puzzle
 * @param {Settled} known
 * @param {Marks} marks
 * @param {AbortSignal} signal
 * @returns {Promise<Settled>}
 */
async function updateSettled(puzzle, known, marks, signal) {
  const changed = linesTouching(puzzle, changesBetween(known.marks, marks).keys());
  const lines = changed.map((line) => ({
    clue: clueAt(puzzle, line),
    cells: marksAlong(puzzle, marks, line),
  }));
  const answer = await call("settled_blocks", { lines }, { signal });
  const settled = new Map(known.settled);
  for (const [index, line] of changed.entries()) settled.set(lineKey(line), answer.settled[index]);
  return { marks, settled };
}
