import { inEnglish } from "../hues.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Line, Puzzle } from "../../game/puzzle.js" */
/** @import { Beat, Technique, Telling } from "../../solver/protocol" */

/** @typedef {(beat: Beat, puzzle: Puzzle) => Telling} Tell */

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Cell} cell */
const place = ({ row, column }) => `row ${row + 1}, column ${column + 1}`;

export const tutor = {
  // The English of the reasons is in nonogram/_english, and comes with each hint.
  tell: /** @type {Tell | null} */ (null),
  /** @param {Telling} telling */
  paragraph: ({ why, action }) => `${why} ${action}`.trim(),
  colour: inEnglish,
  /** @param {Line} line @param {string} clue */
  lineHeading: ({ axis, position }, clue) =>
    `${axis === "row" ? "Row" : "Column"} ${position + 1} (${clue})`,
  /** @param {Cell} cell */
  cellHeading: ({ row, column }) => `Row ${row + 1}, column ${column + 1}`,
  /** @type {Record<Technique, string>} */
  techniques: {
    "empty-line": "Empty line",
    "finished-line": "Finished line",
    "full-line": "Full line",
    "missing-ink": "Missing colour",
    overlap: "Overlap",
    anchored: "Anchored block",
    "completed-block": "Completed block",
    "gap-too-small": "Gap too small",
    "out-of-reach": "Out of reach",
    joining: "Joining",
    splitting: "Splitting",
    "whichever-block": "Whichever block",
    "every-placement": "Every placement",
    "edge-logic": "Edge logic",
    sliding: "Sliding",
    smile: "Smile",
    summing: "Summing",
    contradiction: "Contradiction",
    "two-way": "Two-way logic",
    "nested-cases": "Nested cases",
  },
  back: "Back",
  next: "Next",
  /** @param {number} number @param {number} count */
  part: (number, count) => `(${number} of ${count})`,
  /** @param {string} title @param {number} number */
  move: (title, number) => `${title}: move ${number}`,
  inYourHead: "In your head",
  why: "Show why",
  solved: "The puzzle is solved.",
  /** @param {Cell} cell */
  choice: (cell) =>
    `More than one picture fits from here, and logic decides nothing more. The choice is yours: mark the cell in ${place(cell)} as you like.`,

  hint: {
    thinking: "Looking for the easiest step…",
    unchecked: "Your marks are still unchecked. This holds if they are right.",
    withdrawn: "The check has ended: do not trust the step that was shown.",
    lateMistake:
      "The check of your marks has found a mistake, so the last hint may be wrong. Hint shows where.",
    lateImpossible: "The check has found that this puzzle has no solution. Hint says why.",
    /** @param {Line} line */
    lookAtLine: ({ axis, position }) => `Look at ${axis} ${position + 1}.`,
    /** @param {Line} line */
    tryFirst: ({ axis }) =>
      `Its clue tells you something new. Can you see what? The cells are numbered from the ${axis === "row" ? "left" : "top"}.`,
    /** @param {Cell} cell */
    lookAtCell: (cell) => `Look at ${place(cell)}.`,
    /** @param {number} length */
    trySliding: (length) => `Slide the ${length} along this line, and watch the lines beside it.`,
    beyond: {
      counting: "This line and some others are finished. Count their filled cells.",
      "two-places": "A block in this line has two places. See what comes out the same in both.",
      smile: "This line shares its last cells with another. Where can its block lie?",
      summing: "Count what the lines on this side still need, and what can reach them.",
      contradiction:
        "No row or column gives anything more by itself. Try a mark in this cell, and see whether it breaks a clue.",
      agreement:
        "No row or column gives anything more by itself. Try this cell each way, and see what comes out the same.",
      "nested-cases":
        "This is a very hard spot: no simple chain of lines gets any further. Only cases within cases settle this cell.",
    },
    apply: "Mark it for me",
    tryIt: "Try it yourself",
    skip: "Skip to the end",
    done: "That step is done.",
    another: "Next hint",
  },

  check: {
    checking: "Checking your marks…",
    blank: "There are no marks to check yet.",
    sound: { title: "No mistakes.", why: "The puzzle can be finished from here." },
    playOn: "Play on",
  },

  mistake: {
    title: "There is a mistake in your marks.",
    lookFirst: "The puzzle cannot be finished from here. You can look for it yourself first.",
    where: "Show where",
    /** @param {Cell[]} cells */
    alone: (cells) =>
      cells.length === 1
        ? `The mark in ${place(cells[0])} is wrong.`
        : `${cells.length} marks are wrong. The first is in ${place(cells[0])}.`,
    /** @param {Cell[]} cells */
    together: (cells) =>
      `These ${cells.length} marks are each possible, but not all together. The first is in ${place(cells[0])}.`,
    whyTitle: "Why it is wrong",
    /** @param {number} count @returns {string} */
    erase: (count) => (count === 1 ? "Erase it" : "Erase them"),
    /** @param {number} moves */
    rewind: (moves) => `Rewind ${counted(moves, "move")}`,
    rewound: "You are back before the mistake. Redo brings those moves back.",
  },

  trial: {
    fails: {
      title: "Your trial leads nowhere.",
      why: "No solution has these trial marks, which is just what a trial can show.",
    },
    whyTitle: "Why the trial fails",
    drop: "Drop the trial",
  },

  effort: {
    /** @param {string} technique @param {number} count */
    used: (technique, count) =>
      `${technique.toLowerCase()} ${["once", "twice"][count - 1] ?? `${count} times`}`,
    /** @param {number} effort @param {number} percent @param {string[]} uses @param {boolean} isRough */
    profile: (effort, percent, uses, isRough) =>
      `Effort ${isRough ? "about " : ""}${effort.toFixed(1)} of 10: ${
        uses.length === 0
          ? "lines solve it all"
          : `lines solve ${percent}%, then ${new Intl.ListFormat("en-GB").format(uses)}`
      }.`,
    /** @param {string} where @param {number} percent @param {string} technique */
    stall: (where, percent, technique) =>
      `Solvers are likeliest to stall ${percent ? `${percent}% of the way in` : "from the start"}, at ${where.toLowerCase()} (${technique.toLowerCase()}).`,
    show: "Show the place",
  },

  watch: {
    thinking: "Working out the steps…",
    /** @param {number} number @param {number | null} count Null until every step is known. */
    step: (number, count) => `Step ${number}${count === null ? "" : ` of ${count}`}`,
    /** @param {number} count */
    solved: (count) => `Solved in ${counted(count, "step")}, without a guess.`,
    mistaken: "No steps lead on from there. Check your marks, or start from a blank board.",
    fromBlank: "Start from blank",
    keep: "Play on from here",
  },
};
