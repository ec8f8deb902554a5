import { useEffect, useRef, useState } from "preact/hooks";
import { describeFailure } from "../../text/failure.js";

/** @import { SetEditor } from "./editor.js" */
/** @import { Source } from "./sources.js" */

/**
 * @typedef {object} Report How the latest source is getting on, or how it ended.
 * @property {boolean} isBusy
 * @property {[done: number, total: number] | null} progress
 * @property {number | null} download
 * @property {number} added
 * @property {number} repeated How many were in the set already.
 * @property {string[]} remarks
 * @property {string} failure
 */

const FORGOTTEN = "forgotten";

let gestures = 0;

/**
 * Adds puzzles from one source after another. Each source's are one step of undo.
 * @param {SetEditor} editor
 */
export function useIntake(editor) {
  const [report, setReport] = useState(/** @type {Report | null} */ (null));
  const running = useRef(new AbortController());
  const queue = useRef(Promise.resolve());
  useEffect(() => () => running.current.abort(), []);

  /** @param {Source} source @param {AbortSignal} signal */
  async function run(source, signal) {
    if (signal.aborted) return;
    const gesture = `add ${++gestures}`;
    /** @type {Report} */
    let now = {
      ...{ isBusy: true, progress: null, download: null },
      ...{ added: 0, repeated: 0, remarks: [], failure: "" },
    };
    /** @param {Partial<Report>} news */
    function tell(news) {
      now = { ...now, ...news };
      if (signal.reason !== FORGOTTEN) setReport(now);
    }
    tell({});
    try {
      await source({
        options: { signal, onDownload: (download) => tell({ download }) },
        has: (key) => editor.set.members.some((member) => member.key === key),
        add(members) {
          signal.throwIfAborted();
          const count = editor.add(members, gesture);
          tell({ added: now.added + count, repeated: now.repeated + members.length - count });
        },
        onProgress: (done, total) => tell({ progress: [done, total] }),
        onRemark: (remark) => tell({ remarks: [...now.remarks, remark] }),
      });
    } catch (error) {
      if (!signal.aborted) tell({ failure: describeFailure(error) });
    }
    tell({ isBusy: false });
  }

  /** @param {string} [reason] */
  function stop(reason) {
    running.current.abort(reason);
    running.current = new AbortController();
  }

  return {
    report,
    /** @param {Source} source */
    take(source) {
      const { signal } = running.current;
      queue.current = queue.current.then(() => run(source, signal));
    },
    cancel: () => stop(),
    /** Cancels, and takes down a report that would no longer be true. */
    forget() {
      stop(FORGOTTEN);
      setReport(null);
    },
  };
}
