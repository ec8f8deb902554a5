import { useEffect, useState } from "preact/hooks";
import { goToPlay } from "../sharing/routes.js";
import { describeFailure } from "../text/failure.js";
import { text } from "../text/text.js";
import { warn } from "./notices.jsx";

/** @import { Puzzle } from "../game/puzzle.js" */
/** @import { Options } from "../solver/extras.js" */
/** @typedef {(options: Options) => Promise<Puzzle | undefined>} Finder */

/**
 * Opens a puzzle that must first be fetched or made. Asking again, or leaving the screen, drops the
 * one before. A failure is announced, and asking again is the retry.
 */
export function useOpener() {
  const [order, setOrder] = useState(/** @type {{find: Finder, source?: string} | null} */ (null));
  const [download, setDownload] = useState(1);

  useEffect(() => {
    if (!order) return;
    const controller = new AbortController();
    const { signal } = controller;
    warn("");
    order
      .find({ signal, onDownload: setDownload })
      .then((puzzle) =>
        puzzle && !signal.aborted ? goToPlay(puzzle, null, order.source) : undefined,
      )
      .catch((error) => signal.aborted || warn(describeFailure(error)))
      .then(() => signal.aborted || setOrder(null));
    return () => controller.abort();
  }, [order]);

  const isFetching = order !== null && download < 1;
  return {
    isBusy: order !== null,
    /** Words for a download under way, or "". */
    downloading: isFetching ? text.value.app.downloading(Math.round(100 * download)) : "",
    /** @param {Finder} find @param {string} [source] That of the set that it is played in. */
    open(find, source) {
      setDownload(1);
      setOrder({ find, source });
    },
    cancel: () => setOrder(null),
  };
}
