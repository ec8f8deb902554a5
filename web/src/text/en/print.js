export const print = {
  title: "Print",
  booklet: "Booklet",
  back: "Back to the set",
  empty: "This set has no puzzles to print yet.",
  print: "Print or save as PDF",
  play: "Play",
  perPage: "Puzzles a page",
  wishes: {
    cover: "Cover with the rules",
    titles: "Titles with the puzzles",
    effort: "Show the effort",
    name_lines: "Name and date lines",
    codes: "QR codes for hints",
    marks: "Show my marks",
    answers: "Answers at the back",
    worked: "Add a worked solution",
    split: "Larger cells, on several pages",
  },
  oneTitle: "Show the title",
  oneCode: "QR code for hints",
  oneAnswer: "Add the answer",
  noCodes: "This copy has no web address, so it cannot make QR codes.",
  stepCount: "Steps",
  allSteps: "All steps",
  /** @param {number} count */
  firstSteps: (count) => `First ${count}`,
  preparing: "Preparing the pages…",
  /** @param {number} number @param {number} count */
  solving: (number, count) => (count > 1 ? `Solving puzzle ${number} of ${count}…` : "Solving…"),
  stopped: "Cancelled. The pages are not ready.",
  /** @param {number} pages @param {string} millimetres */
  ready: (pages, millimetres) =>
    `${pages === 1 ? "One page" : `${pages} pages`} of A4 or Letter, with cells of ${millimetres}\u00a0mm.`,
  /** @param {number} pages @param {string} millimetres */
  bookletReady: (pages, millimetres) =>
    `${pages === 1 ? "One page" : `${pages} pages`} of A4 or Letter. The smallest cells are ${millimetres}\u00a0mm.`,
  thenWorked: "The worked solution follows.",
  savePuzzle: "Save the puzzle as an image",
  saveAnswer: "Save the answer as an image",
  givens: "A cell with a square inside it is given.",
  /** @param {string} title */
  answerTo: (title) => `Answer: ${title}`,
  // What the sheets say. Python has the English.
  sheets: /** @type {import("../../solver/protocol").BookletWords | null} */ (null),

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
