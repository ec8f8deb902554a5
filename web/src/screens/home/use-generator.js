import { useEffect, useState } from "preact/hooks";
import { goToPuzzle } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { describeFailure } from "../../text/failure.js";
import { warn } from "../../widgets/notices.jsx";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { GenerateRequest } from "../../solver/protocol" */

/**
 * @typedef {object} Order
 * @property {"daily" | "random"} kind
 * @property {GenerateRequest} request
 * @property {string} title
 * @property {(puzzle: Puzzle) => Promise<unknown>} [onMade]
 */

/** @typedef {ReturnType<typeof useGenerator>} Generator */

/** Makes one puzzle at a time and opens it. A new order, or leaving the screen, drops the last. */
export function useGenerator() {
  const [order, setOrder] = useState(/** @type {Order | null} */ (null));

  useEffect(() => {
    if (!order) return;
    const controller = new AbortController();
    warn("");
    makeAndOpen(order, controller.signal).catch((error) => {
      if (controller.signal.aborted) return;
      warn(describeFailure(error));
      setOrder(null);
    });
    return () => controller.abort();
  }, [order]);

  return { making: order?.kind, start: setOrder, cancel: () => setOrder(null) };
}

/** @param {Order} order @param {AbortSignal} signal */
async function makeAndOpen({ request, title, onMade }, signal) {
  const { puzzle } = await call("generate", request, { signal });
  await onMade?.(puzzle);
  signal.throwIfAborted();
  await goToPuzzle("play", { ...puzzle, title });
}
