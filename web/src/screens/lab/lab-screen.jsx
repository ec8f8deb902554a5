import { Screen } from "../../widgets/screen.jsx";

/** @param {{shared: import("../../sharing/links.js").SharedLine | null}} _props */
export function LabScreen(_props) {
  return <Screen title="Lab">…</Screen>;
}
