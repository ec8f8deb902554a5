/** @import { Cell } from "../../game/cell.js" */
/** @import { Line } from "../../game/puzzle.js" */

export const board = {
  /** @param {number} width @param {number} height */
  label: (width, height) =>
    `Grid of ${width} columns and ${height} rows. The arrow keys move, and Space marks.`,
  /** @param {Line} line */
  line: ({ axis, position }) => `${axis === "row" ? "Row" : "Column"} ${position + 1}`,
  /** @param {Cell} cell @param {string} mark */
  cell: ({ row, column }, mark) => `Row ${row + 1}, column ${column + 1}: ${mark}.`,
  /** @param {string} row @param {string} column */
  clues: (row, column) => `Row clue ${row}. Column clue ${column}.`,
  /** @param {number} sum @param {number} slack */
  sums: (sum, slack) => `sum\u00a0${sum}, slack\u00a0${slack}`,
  noRoom: "clue cannot fit",
  /** @param {Line} line */
  broken: ({ axis }) => `The ${axis} clue cannot fit these marks.`,
  marks: {
    unknown: "unknown",
    empty: "empty",
    crossed: "crossed out",
    filled: "filled",
    /** @param {string} letter */
    inked: (letter) => `colour ${letter}`,
    /** @param {string[]} letters */
    without: (letters) => `not colour ${letters.join(" or ")}`,
    /** @param {string} mark */
    trial: (mark) => `${mark}, on trial`,
    /** @param {string} mark */
    given: (mark) => `${mark}, given`,
  },
  minimap: "The picture so far. Press a place to go there, or twice to see the whole board.",
  pad: {
    title: "Cursor pad",
    mark: "Mark",
    run: "Run",
    endRun: "End run",
    up: "Move up",
    down: "Move down",
    left: "Move left",
    right: "Move right",
  },
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
};
