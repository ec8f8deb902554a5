import { useMemo, useRef } from "preact/hooks";
import { call } from "../../../solver/client.js";
import { useJob } from "../../../widgets/use-job.js";
import { flatPixels, smoothPixels } from "./pixels.js";

/** @import { ImportPictureAnswer } from "../../../solver/protocol" */
/** @import { Crop, Source } from "./pixels.js" */

/**
 * Null leaves the choice to Python.
 * @typedef {{side: number | null, inks: number | null, threshold: number | null}} Choices
 */

const USUAL_SIDE = 25;
// An image this small is a sprite, however many colours it has.
const LARGEST_SPRITE = 50;

/**
 * Turns the image into a drawing whenever a choice changes. `shown` is the latest to be finished.
 * @param {Source} source
 * @param {Crop} crop
 * @param {Choices} choices
 */
export function useConversion(source, crop, choices) {
  const queue = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const shown = useRef(/** @type {ImportPictureAnswer | null} */ (null));
  const flat = useMemo(() => once(() => flatPixels(source, crop)), [source, crop]);

  function request() {
    const pixels = flat();
    if (pixels) return { ...pixels, ...choices };
    const longer = Math.max(crop.right - crop.left, crop.bottom - crop.top);
    const side = choices.side ?? (longer <= LARGEST_SPRITE ? longer : USUAL_SIDE);
    return { ...smoothPixels(source, crop, side), ...choices, side };
  }

  // One at a time, each to its end: were they cancelled, a long drag would show nothing new.
  const job = useJob(
    ({ signal }) => {
      const turn = queue.current.then(async () => {
        signal.throwIfAborted();
        shown.current = await call("import_picture", request());
        return shown.current;
      });
      queue.current = turn.catch(() => {});
      return turn;
    },
    [source, crop, choices],
  );
  return { shown: shown.current, answer: job.answer, error: job.error };
}

/** @template T @param {() => T} compute */
function once(compute) {
  /** @type {[T] | undefined} */
  let result;
  return () => {
    result ??= [compute()];
    return result[0];
  };
}
