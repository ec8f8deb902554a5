// Every screen has an address, so back, forward and reload need nothing more.

import { signal } from "@preact/signals";
import { readLine, readPuzzle, writeLine, writePuzzle } from "./links.js";

/** @import { Puzzle, Rows } from "../game/puzzle.js" */

/**
 * The routes, as in `#/play/...`, each with the reader of what follows its name. Home's address has
 * no name. Released addresses must keep working.
 */
export const ROUTES = {
  home: String,
  play: readPuzzle,
  print: readPuzzle,
  booklet: readSetAddress,
  enter: (/** @type {string} */ payload) => (payload ? readPuzzle(payload) : null),
  scan: String, // a picture's id
  studio: String, // a drawing's id
  lab: (/** @type {string} */ payload) => (payload ? readLine(payload) : null),
  learn: String, // a lesson's name
  set: readSetAddress,
  pack: (/** @type {string} */ id) => readSetAddress(sourceOf("pack", id)), // no id: every picture
  arrange: String, // the set to edit or copy
  gallery: String,
};

/**
 * Where a set is. Its `source` is what follows a route's name: "pack:" and a pack's id, "saved:" and
 * a record's, or a link's payload.
 * @typedef {{source: string} & ({kind: "pack", id: string} | {kind: "saved", id: string}
 *   | {kind: "link", set: {title: string, puzzles: readonly Puzzle[]}})} SetAddress
 */

/** @param {"pack" | "saved"} kind @param {string} id */
export const sourceOf = (kind, id) => `${kind}:${id}`;

/** @param {string} source @returns {Promise<SetAddress>} */
export async function readSetAddress(source) {
  const [, kind, id] = /^(pack|saved):(.*)$/.exec(source) ?? [];
  if (kind === "pack" || kind === "saved") return { source, kind, id };
  const { readSet } = await import("./set-links.js");
  return { source, kind: "link", set: await readSet(source) };
}

/** @typedef {keyof typeof ROUTES} Route */
/** @typedef {{[R in Route]: Awaited<ReturnType<(typeof ROUTES)[R]>>}} Carried */
/** @typedef {{[R in Route]: Carried[R] extends {puzzle: Puzzle} | null ? R : never}[Route]} PuzzleRoute */

/** @param {Route} route */
export const addressOf = (route, rest = "") =>
  route === "home" ? "#/" : `#/${route}${rest && `/${rest}`}`;

/** @param {string} fragment @returns {{route: Route, rest: string} | null} */
export function parseAddress(fragment) {
  const [, name, rest] = /^#?\/?([^/]*)\/?(.*)$/.exec(fragment) ?? [];
  if (name === "") return { route: "home", rest };
  const isKnown = name !== "home" && Object.hasOwn(ROUTES, name);
  return isKnown ? { route: /** @type {Route} */ (name), rest } : null;
}

/** The puzzle that an address carries, if it is whole and carries one. @param {string} fragment */
export async function puzzleAt(fragment) {
  const address = parseAddress(fragment);
  try {
    const carried = address && (await ROUTES[address.route](address.rest));
    return carried instanceof Object && "puzzle" in carried ? carried : null;
  } catch {
    return null;
  }
}

/** @param {PuzzleRoute} route @param {Puzzle} puzzle @param {Rows | null} [marks] */
export const puzzleFragment = async (route, puzzle, marks = null) =>
  addressOf(route, await writePuzzle({ puzzle, marks }));

/** @param {import("./links.js").SharedLine} line */
export const lineFragment = async (line) => addressOf("lab", await writeLine(line));

/** Whether this is embed.html, whose every address leads to the app in a new tab. */
export const isEmbedded = () => "embedded" in document.documentElement.dataset;

/** @param {string} fragment */
export function goTo(fragment) {
  if (isEmbedded()) open(fragment);
  else if (location.hash === fragment) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = fragment;
}

/** How many moves to another screen have begun, but have yet to change the address. */
export const preparations = signal(0);

/**
 * For a move that must first wait for something, such as a save. The screen takes no input
 * meanwhile, so longer work, which the user may want to cancel, does not belong here.
 * @template T
 * @param {() => Promise<T>} move
 */
export async function leaving(move) {
  preparations.value++;
  try {
    return await move();
  } finally {
    preparations.value--;
  }
}

/** @param {Parameters<typeof puzzleFragment>} destination */
export const goToPuzzle = (...destination) =>
  leaving(async () => goTo(await puzzleFragment(...destination)));

/**
 * Plays a puzzle. The set that it is opened from is kept with the history's entry, so that it
 * outlasts a reload while the address stays the puzzle's own link.
 * @param {Puzzle} puzzle
 * @param {Rows | null} marks
 * @param {string} [source] The set's.
 */
export async function goToPlay(puzzle, marks, source) {
  await goToPuzzle("play", puzzle, marks);
  history.replaceState({ source }, "");
}

/** The set that the puzzle at this address was opened from. @returns {string | undefined} */
export const sourceInPlay = () => history.state?.source;

let shownFragment = "";

/**
 * Changes the address of the screen that is showing, without opening it again.
 * @param {string} fragment
 */
export function setAddress(fragment) {
  if (fragment !== location.hash)
    history.replaceState(history.state, "", fragment || addressOf("home"));
  shownFragment = location.hash;
}

export const isAddressShown = () => location.hash === shownFragment;

/** After a link that could not be opened. */
export const restoreAddress = () => setAddress(shownFragment);
