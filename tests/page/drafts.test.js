// Every released draft must go on opening, so the vectors are only ever added to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readDraft, writeDraft } from "../../web/src/storage/draft-format.js";
import { readVectors } from "./vectors.js";

const drafts = readVectors("drafts");
const [{ record: sound }] = drafts;

for (const { name, shows, record } of drafts) {
  test(`the draft of ${name} opens whole`, () => {
    const drawing = readDraft(record);
    const symbols = [".", ...drawing.palette.map(({ letter }) => letter)];
    assert.deepEqual(
      drawing.picture.map((row) => row.map((value) => symbols[value]).join("")),
      shows,
    );
    assert.deepEqual(writeDraft(drawing, drawing.updated), record);
  });
}

test("a draft from a newer version is told from a damaged one", () => {
  assert.equal(readDraft({ version: 2 }), "newer");
  const faults = [[], [[]], [[1], [1, 1]], [[3]], [[0.5]], ["ab"]].map((picture) => ({ picture }));
  for (const fault of [...faults, { palette: [] }, { version: 0 }]) {
    assert.equal(readDraft({ ...sound, ...fault }), "damaged");
  }
  assert.equal(readDraft(null), "damaged");
});

test("damaged credits do not cost the picture", () => {
  const { title, picture } = readDraft({ ...sound, title: 7 });
  assert.deepEqual([title, picture], ["", sound.picture]);
});
