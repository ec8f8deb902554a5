// Every released save must go on opening, so the vectors are only ever added to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleKey } from "../../web/src/game/puzzle.js";
import { readSave, writeSave } from "../../web/src/storage/save-format.js";
import { textOf } from "./boards.js";
import { readVectors } from "./vectors.js";

const { games } = readVectors("saves");
const [{ record: sound }] = games;

for (const { name, key, shows, record } of games) {
  test(`${name} opens whole, under its key`, () => {
    const game = readSave(record);
    assert.equal(`game:${puzzleKey(game.puzzle)}`, key);
    assert.deepEqual(textOf(game.puzzle, game.history.marks), shows);
    assert.deepEqual(writeSave(game), record);
  });
}

test("a save from a newer version is told from a damaged one", () => {
  assert.equal(readSave({ version: 2 }), "newer");
  for (const save of [null, "text", [], { ...sound, marks: [1] }, { ...sound, puzzle: {} }]) {
    assert.equal(readSave(save), "damaged");
  }
});

test("marks outlive a damaged history", () => {
  const { history } = readSave({ ...sound, moves: [[[99, 3, 2]]] });
  assert.deepEqual([[...history.marks], history.moves, history.played], [sound.marks, [], 0]);
});
