import { Screen } from "../../widgets/screen.jsx";

/** @param {{puzzle: import("../../game/puzzle.js").Puzzle}} _props */
export function PrintScreen(_props) {
  return <Screen title="Print">…</Screen>;
}
