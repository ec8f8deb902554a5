// What arrives once the board is playable: the panels that ask the solver, and a win's extras.

import { CheckPanel } from "../../tutor/check-panel.jsx";
import { HintPanel } from "../../tutor/hint-panel.jsx";
import { WatchPanel } from "../../tutor/watch-panel.jsx";
import { InspectPanel } from "./inspect-panel.jsx";
import { SolvePanel } from "./solve-panel.jsx";

export { Confetti } from "./confetti.jsx";
export { dailyHeading } from "./daily-notes.js";
export { WinNotes } from "./win-notes.jsx";

export const AIDS = {
  hint: HintPanel,
  check: CheckPanel,
  watch: WatchPanel,
  solve: SolvePanel,
  inspect: InspectPanel,
};
