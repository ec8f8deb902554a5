import { Screen } from "../../widgets/screen.jsx";

/** @param {{}} _props */
export function HomeScreen(_props) {
  return <Screen title="Home">…</Screen>;
}
