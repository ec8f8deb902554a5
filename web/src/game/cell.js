// A mark is the set of values that a cell may still take, as in Python: bit 0 for empty, bit k for
// ink k. So a cross is 1, a painted cell has one ink's bit, and a colour note is a bit cleared.

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {Int32Array} Marks Row by row. Never changed in place. */

export const EMPTY = 0;
export const CROSS = 1;

/** Set on marks that are only being tried out. It lies above every ink's bit. */
export const TRIAL = 1 << 30;

/** @param {number} value */
export const markOf = (value) => 1 << value;

/** @param {number} inkCount */
export const blankMark = (inkCount) => (2 << inkCount) - 1;

/** @param {number} mark */
export const optionsOf = (mark) => mark & ~TRIAL;

/** @param {number} mark */
export const isTrial = (mark) => (mark & TRIAL) !== 0;

/**
 * The cell's value, if only one is left.
 * @param {number} mark
 */
export function knownValue(mark) {
  const options = optionsOf(mark);
  return options & (options - 1) ? null : 31 - Math.clz32(options);
}

/**
 * The ink painted in a cell, or EMPTY if it is crossed or undecided.
 * @param {number} mark
 */
export const inkOf = (mark) => knownValue(mark) ?? EMPTY;
