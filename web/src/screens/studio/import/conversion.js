import { useMemo, useRef } from "preact/hooks";
import { call } from "../../../solver/client.js";
import { flatPixels, importRequest } from "../../../widgets/pixels.js";
import { useJob } from "../../../widgets/use-job.js";

/** @import { ImportPictureAnswer } from "../../../solver/protocol" */
/** @import { Choices, Crop, Source } from "../../../widgets/pixels.js" */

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

  // One at a time, each to its end: were they cancelled, a long drag would show nothing new.
  const job = useJob(
    ({ signal }) => {
      const turn = queue.current.then(async () => {
        signal.throwIfAborted();
        shown.current = await call("import_picture", importRequest(source, crop, choices, flat()));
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
