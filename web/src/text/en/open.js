export const open = {
  button: "Open",
  title: "Open a puzzle",
  choose: "Choose a file",
  orDrop: "or drop it anywhere on the page",
  drop: "Drop to open",
  paste: "Paste a puzzle or a link",
  submit: "Open",
  reading: "Reading…",
  formats:
    "Reads .non, webpbn XML, .g, .nin, .mk, .cwd, .gno, JSON, CSV, PBM, text art, Pattern IDs and puzz.link addresses.",
  enter: "Type in a printed puzzle",
  /** @param {string} file Empty for pasted text. */
  failed: (file) => (file ? `“${file}” could not be opened.` : "That could not be opened."),

  which: "Choose a puzzle",
  /** @param {string} file @param {number} count */
  holds: (file, count) => `${count} puzzles${file && ` in ${file}`}`,
  /** @param {number} count */
  backToList: (count) => `Back to the ${count} puzzles`,
  /** @param {number} number */
  untitled: (number) => `Puzzle ${number}`,
  /** @param {number} count */
  inks: (count) => `${count} colours`,
  begun: "with saved marks",

  findTypo: "Find the typo",
  anyway: "Open anyway",
  back: "Back",
};
