// Every screen has an address, so back, forward and reload need nothing more.

import { puzzleFragment } from "./links.js";

/** @param {string} fragment */
export function goTo(fragment) {
  if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}

/** @param {Parameters<typeof puzzleFragment>} destination */
export const goToPuzzle = async (...destination) => goTo(await puzzleFragment(...destination));

let shownFragment = "";

/**
 * Changes the address of the screen that is showing, without opening it again.
 * @param {string} fragment
 */
export function setAddress(fragment) {
  shownFragment = fragment;
  if (fragment !== location.hash) history.replaceState(null, "", fragment || "#/");
}

/** After a link that could not be opened. */
export const restoreAddress = () => setAddress(shownFragment);
