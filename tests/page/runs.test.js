// Python is held to the same vectors.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clueOf } from "../../web/src/game/puzzle.js";
import { isWon } from "../../web/src/game/win.js";
import { marksOf, puzzleOf } from "./boards.js";
import { readVectors } from "./vectors.js";

const { clues, wins } = readVectors("runs");

for (const { values, clue } of clues) {
  test(`the runs of ${values}`, () => assert.deepEqual(clueOf(values), clue));
}

for (const { answer, marks, won } of wins) {
  test(`${marks} against the clues of ${answer}`, () => {
    const puzzle = puzzleOf(...answer);
    assert.equal(isWon(puzzle, marksOf(puzzle, ...marks)), won);
  });
}
