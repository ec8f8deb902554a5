import { Screen } from "../../widgets/screen.jsx";

/** @param {{correcting: import("../../sharing/links.js").SharedPuzzle | null}} _props */
export function EnterScreen(_props) {
  return <Screen title="Enter">…</Screen>;
}
