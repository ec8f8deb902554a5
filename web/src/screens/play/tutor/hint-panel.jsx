/** @param {import("../stage.js").AidProps} _props */
export function HintPanel(_props) {
  return null;
}
