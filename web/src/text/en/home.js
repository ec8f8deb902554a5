export const home = {
  size: "Size",
  difficulty: "Difficulty",
  making: "Making your puzzle…",

  lead: {
    welcome: "Find the hidden picture",
    rule: "Each number is a block of filled cells in its row or column. Stuck? Every hint tells you why.",
    start: "Start playing",
    next: "Next puzzle",
    /** @param {number} solved @param {number} total */
    progress: (solved, total) => `You have found ${solved} of the library's ${total} pictures.`,
    complete: "You have found them all",
    unfinished: "Where you left off",
    resume: "Continue",
  },

  status: {
    unstarted: "Not started",
    /** @param {number} percent */
    painted: (percent) => `${percent}% filled in`,
    solved: "Solved",
    copied: "Solution copied",
  },

  daily: {
    heading: "Daily puzzle",
    /** @param {Date} date */
    day: (date) => date.toLocaleDateString("en-GB", { day: "numeric", month: "short" }),
    /** @param {Date} date */
    title: (date) => `Daily puzzle, ${date.toLocaleDateString("en-GB", { dateStyle: "medium" })}`,
    play: "Play",
    resume: "Resume",
  },

  random: {
    heading: "Endless puzzles",
    promise: "Always new, always with one solution.",
    make: "Make one",
    /** @param {string} difficulty */
    title: (difficulty) => `${difficulty} random puzzle`,
  },

  ways: {
    label: "Tools",
    enter: { name: "Enter clues", purpose: "Get help with a printed puzzle" },
    open: { name: "Open a puzzle", purpose: "From a file, a link or pasted text" },
    draw: { name: "Draw", purpose: "Make your own, or use a photo" },
    lab: { name: "Line lab", purpose: "See what a single line proves" },
  },

  own: {
    heading: "Your puzzles",
    /** @param {number} count */
    showAll: (count) => `Show all ${count}`,
    showFewer: "Show fewer",
    drawing: "Drawing",
    untitledDrawing: "Untitled drawing",
    /** @param {string} name */
    otherCopy: (name) => `Other copy: ${name}`,
    remove: "Remove",
    /** @param {string} name */
    removeNamed: (name) => `Remove “${name}”`,
    /** @param {string} name */
    confirm: (name) => `Remove “${name}”?`,
    gameLoss: "The puzzle and your marks will be deleted from this device. This cannot be undone.",
    drawingLoss: "The drawing will be deleted from this device. This cannot be undone.",
  },

  library: {
    heading: "Library",
    all: "All",
    sizes: { small: "Small", medium: "Mid-size", large: "Large", huge: "Huge" },
    /** @param {number} solved @param {number} total */
    solved: (solved, total) => `${solved} of ${total} solved`,
    /** @param {number} count */
    inks: (count) => `${count} colours`,
    noMatch: "No picture has both that size and that difficulty.",
  },
};
