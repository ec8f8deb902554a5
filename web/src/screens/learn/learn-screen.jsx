import { Screen } from "../../widgets/screen.jsx";

/** @param {{lesson: string}} _props */
export function LearnScreen(_props) {
  return <Screen title="Learn">…</Screen>;
}
