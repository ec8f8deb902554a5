import { Screen } from "../../widgets/screen.jsx";

/** @param {{id: string}} _props */
export function StudioScreen(_props) {
  return <Screen title="Studio">…</Screen>;
}
