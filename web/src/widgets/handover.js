// What one screen gives the next that has no place in an address.

import { addressOf, goTo } from "../sharing/routes.js";

/** @typedef {{scan?: Blob, studio?: Blob, arrange?: File[], play?: "hint"}} Handed By the route that takes it. */

/** @type {Handed} */
let handed = {};

/** @param {Handed} next */
export function handOver(next) {
  handed = next;
}

/** Only once. @template {keyof Handed} Route @param {Route} route */
export function takeOver(route) {
  const taken = handed[route];
  handed = {};
  return taken;
}

/** @param {"scan" | "studio"} route @param {Blob} picture */
export function goWithPicture(route, picture) {
  handOver({ [route]: picture });
  goTo(addressOf(route));
}
