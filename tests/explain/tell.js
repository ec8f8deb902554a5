// Reads [puzzle, hint] pairs as JSON, and writes what the page would say of each, in each language.

import { readFileSync } from "node:fs";
import { ja } from "../../web/src/text/ja/index.js";
import { beatsOfMistake } from "../../web/src/tutor/steps.js";

// The settings listen for other tabs as soon as they are imported.
globalThis.addEventListener ??= () => {};
const { describeBeat, describeStep } = await import("../../web/src/tutor/words.js");
const { text } = await import("../../web/src/text/text.js");

const cases = JSON.parse(readFileSync(0, "utf8"));
const told = {};
for (const catalogue of [text.value, ja]) {
  text.value = catalogue;
  told[catalogue.language] = cases.map(([puzzle, hint]) =>
    hint.kind === "step"
      ? describeStep(hint, puzzle)
      : { paragraphs: beatsOfMistake(hint).map((beat) => describeBeat(beat, puzzle).why) },
  );
}
process.stdout.write(JSON.stringify(told));
