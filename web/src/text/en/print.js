export const print = {
  title: "Print",
  print: "Print or save as PDF",
  play: "Play",
  wishes: {
    split: "Larger cells, on several pages",
    marks: "Show my marks",
    answer: "Add the answer",
    worked: "Add a worked solution",
  },
  stepCount: "Steps",
  allSteps: "All steps",
  /** @param {number} count */
  firstSteps: (count) => `First ${count}`,
  preparing: "Preparing the pages…",
  /** @param {number} pages @param {string} millimetres */
  ready: (pages, millimetres) =>
    `The puzzle takes ${pages === 1 ? "one page" : `${pages} pages`} of A4 or Letter, with cells of ${millimetres} mm.`,
  savePuzzle: "Save the puzzle as an image",
  saveAnswer: "Save the answer as an image",

  /** @param {string} size */
  grid: (size) => `A ${size} grid with its clues`,
  /** @param {number} down @param {number} high @param {number} across @param {number} wide */
  part: (down, high, across, wide) => `Down ${down} of ${high}, across ${across} of ${wide}`,
  rules:
    "Each number is a block of filled cells, in order, with at least one empty cell between blocks.",
  givens: "A cell with a square inside it is given.",
  /** @param {string[]} inks */
  colourRules: (inks) =>
    `Each number is a block of cells, in order. Only blocks of different colours may touch. ${inks.join(", ")}.`,
  /** @param {string} title */
  answerTo: (title) => `Answer: ${title}`,
  onlyAnswer: "No other picture fits these clues.",
  oneAnswer: "This is one answer: other pictures fit these clues too.",

  worked: {
    /** @param {string} title */
    heading: (title) => `Worked solution: ${title}`,
    key: "Each step's new marks are strong, and earlier ones are pale. × is an empty cell. Columns are drawn lying down, top to the left.",
    chainKey: "A ringed number shows the first paragraph that speaks of its cell.",
    /** @param {string} letter */
    notesKey: (letter) =>
      `−${letter} notes that a cell cannot be colour ${letter}, and −× that it cannot be empty.`,
    packings: { row: ["Leftmost", "Rightmost"], column: ["Topmost", "Lowest"] },
    /** @param {number} count */
    unfinished: (count) => `Those are the first ${count} steps. The rest is up to you.`,
  },
};
