// Editing a list from outside its text area.

// The browser types text in a line at a time, which is too slow for more than this.
const MOST_TYPED_LINES = 60;

/** @param {HTMLTextAreaElement} area */
export const caretLine = (area) => area.value.slice(0, area.selectionEnd).split("\n").length - 1;

/** Puts the caret at the end of a line. @param {HTMLTextAreaElement} area @param {number} line */
export function goToLine(area, line) {
  const end = area.value.split("\n", line + 1).join("\n").length;
  area.setSelectionRange(end, end);
  area.focus({ preventScroll: true });
}

/**
 * Replaces the selection as typing would. With no words, it is Backspace.
 * @param {HTMLTextAreaElement} area
 * @param {string} words
 */
export function typeInto(area, words) {
  area.focus({ preventScroll: true });
  // Only this old command keeps the browser's own undo working.
  const command = words ? "insertText" : "delete";
  if (words.split("\n").length <= MOST_TYPED_LINES && document.execCommand(command, false, words)) {
    return;
  }
  const { selectionStart: start, selectionEnd: end } = area;
  area.setRangeText(words, words || start < end ? start : Math.max(0, start - 1), end, "end");
  area.dispatchEvent(new Event("input"));
}
