/** @param {import("../stage.js").AidProps} _props */
export function CheckPanel(_props) {
  return null;
}
