/** @param {import("../stage.js").AidProps} _props */
export function WatchPanel(_props) {
  return null;
}
