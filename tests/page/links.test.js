// Python is held to the same puzzle links. The vectors are only ever added to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readLine, readPuzzle } from "../../web/src/sharing/links.js";
import { lineFragment, puzzleFragment } from "../../web/src/sharing/routes.js";
import { readVectors } from "./vectors.js";

const { good, bad } = readVectors("links");
const payloadOf = (fragment) => fragment.replace(/^#\/\w+\//, "");

for (const { name, fragment, puzzle, marks } of good) {
  test(`${name} opens, and is written back`, async () => {
    assert.deepEqual(await readPuzzle(payloadOf(fragment)), { puzzle, marks });
    const rewritten = await puzzleFragment("play", puzzle, marks);
    assert.deepEqual(await readPuzzle(payloadOf(rewritten)), { puzzle, marks });
  });
}

for (const { name, fragment, code } of bad) {
  test(`${name} is refused`, () => assert.rejects(readPuzzle(payloadOf(fragment)), { code }));
}

test("a link cut anywhere is refused", async () => {
  const payload = payloadOf(await puzzleFragment("play", good[0].puzzle));
  for (let length = 0; length < payload.length; length++) {
    await assert.rejects(readPuzzle(payload.slice(0, length)), { code: "link-damaged" });
  }
});

for (const { name, fragment, line } of readVectors("lab-links")) {
  test(`the line lab's ${name} opens, and is written back`, async () => {
    assert.deepEqual(await readLine(payloadOf(fragment)), line);
    assert.deepEqual(await readLine(payloadOf(await lineFragment(line))), line);
  });
}
