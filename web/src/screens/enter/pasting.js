// Lists as they come from other places, put one clue to a line.

const LABEL = /^\s*(?:(?:row|col(?:umn)?|[rc]) ?)?(\d{1,3})(?:[:)]|\.\s)\s*(.*)$/i;

/**
 * Whether it has headings, markup or an address, and so is for the readers of whole puzzles.
 * @param {string} pasted
 */
export const mayBeWholePuzzle = (pasted) => /[a-z]{3}|[行列#]|\dx\d+:/i.test(pasted);

/** @param {string} pasted */
export function asList(pasted) {
  const plain = pasted.normalize("NFKC").replace(/\r\n?/g, "\n");
  const nested = /^\s*\[?\s*((?:\[[^[\]]*\][\s,]*)+)\]?\s*$/.exec(plain)?.[1];
  if (nested) {
    const clues = [...nested.matchAll(/\[([^\]]*)\]/g)];
    return clues.map(([, clue]) => clue.replace(/[\s,"]+/g, " ").trim() || "0").join("\n");
  }
  const lines = plain.split(plain.trim().includes("\n") ? "\n" : /[/|]/);
  if (lines.length === 1) return plain;
  return withoutLabels(singleSpaced(lines))
    .map((line) => line.replace(/\s+/g, " ").trim())
    .join("\n");
}

/** @param {string[]} lines */
function singleSpaced(lines) {
  const isDoubled = lines.length > 6 && lines.every((line, at) => at % 2 === 0 || !line.trim());
  return isDoubled ? lines.filter((_, at) => at % 2 === 0) : lines;
}

/** In a numbered list, `1. 2 2` is the first clue and not three blocks. @param {string[]} lines */
function withoutLabels(lines) {
  const labels = lines.filter((line) => line.trim()).map((line) => LABEL.exec(line));
  const isNumbered = labels.length > 1 && labels.every((label, at) => label?.[1] === `${at + 1}`);
  return isNumbered ? labels.map((label) => label?.[2] || "0") : lines;
}
