import { solverState } from "../solver/client.js";
import { text } from "../text/text.js";

/**
 * What to say while waiting for the solver: how far its download is, or else the words given.
 * @param {string} working
 */
export function waitingText(working) {
  const state = solverState.value;
  if (state.phase !== "loading") return working;
  return text.value.app.solver.loading(Math.round(100 * state.fraction));
}
