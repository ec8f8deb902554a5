// Reads and writes JSON. "inks": the names that the page sends for each puzzle's inks.
// "words": what it shows for each [puzzle, hint], in each language.

import { readFileSync } from "node:fs";
import { inkNames } from "../../web/src/text/hues.js";
import { beatsOf } from "../../web/src/tutor/steps.js";

// The settings listen for other tabs and for the colour scheme as soon as they are imported.
globalThis.addEventListener ??= () => {};
globalThis.matchMedia ??= () => new EventTarget();
const { describeBeat, describeStep } = await import("../../web/src/tutor/words.js");
const { loadCatalogue, text } = await import("../../web/src/text/text.js");

const catalogues = [await loadCatalogue("en", ["tutor"]), await loadCatalogue("ja", ["tutor"])];
const cases = JSON.parse(readFileSync(0, "utf8"));
function words() {
  const told = {};
  for (const catalogue of catalogues) {
    text.value = catalogue;
    told[catalogue.language] = cases.map(([puzzle, hint]) =>
      hint.kind === "step"
        ? describeStep(hint, puzzle)
        : { paragraphs: beatsOf(hint).map((beat) => describeBeat(beat, puzzle).why) },
    );
  }
  return told;
}
const inks = () => cases.map(({ palette }) => inkNames(palette));
process.stdout.write(JSON.stringify({ inks, words }[process.argv[2]]()));
