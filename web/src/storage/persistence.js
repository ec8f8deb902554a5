// A browser may delete a site's storage, and Safari does so after seven days without a visit.

/** How many moves or strokes are work that someone would miss. */
export const STEPS_WORTH_KEEPING = 20;

/** @type {Promise<boolean> | undefined} */
let answer;

/**
 * Asks the browser to keep the saves. Firefox asks the player in turn, so this is called only once
 * there is something to lose. A page that is not served securely cannot ask.
 * @returns {Promise<boolean>} Whether it will.
 */
export function askToKeepSaves() {
  answer ??= (async () => navigator.storage.persist())().catch(() => false);
  return answer;
}
