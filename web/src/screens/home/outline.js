// What the set screen knows of a set before any picture is fetched or any puzzle graded.

import { heightOf, widthOf } from "../../game/puzzle.js";
import { LinkError } from "../../sharing/links.js";
import { sourceOf } from "../../sharing/routes.js";
import { call, solverState } from "../../solver/client.js";
import { fileSet, loadSet } from "../../storage/sets.js";
import { text } from "../../text/text.js";
import { useJob } from "../../widgets/use-job.js";

/** @import { SetAddress } from "../../sharing/routes.js" */
/** @import { Index, Listing, Title } from "../../storage/library.js" */
/** @import { Member } from "../../storage/sets.js" */

/**
 * @typedef {Pick<Listing, "effort" | "techniques">} Grade
 *
 * @typedef {object} Slot A puzzle's place in a set.
 * @property {string} key
 * @property {number} number
 * @property {number} width
 * @property {number} height
 * @property {number} inks
 * @property {string} look The pack whose colour it takes.
 * @property {Grade | undefined} grade
 * @property {Listing | undefined} listing
 * @property {Member | undefined} member A pack's are in its file, which comes later.
 *
 * @typedef {object} Outline
 * @property {string} source
 * @property {Title} title
 * @property {string} look The pack whose colour and emblem it takes.
 * @property {readonly Slot[]} slots
 * @property {string} [editable] The source of the saved set that holds it.
 * @property {boolean} [isWholeLibrary]
 */

/** The emblem and colour of every set that is not a pack. */
const OWN_LOOK = "set";

/**
 * A link's set is saved as it opens, as a link's puzzle is, so that home leads back to it.
 * @param {SetAddress} address
 * @param {Index} index
 * @returns {Promise<Outline>}
 */
export async function outlineOf(address, { packs, listings }) {
  const { source } = address;
  if (address.kind === "pack") {
    const look = address.id;
    if (!look) {
      const title = { en: "", ja: "" };
      return { source, look, title, slots: listings.map(slotOf), isWholeLibrary: true };
    }
    const pack = packs.find(({ id }) => id === look);
    if (!pack) throw new LinkError("link-damaged");
    return { source, look, title: pack.title, slots: pack.entries.map(slotOf) };
  }
  const set = await loadSet(address, text.peek().language);
  const slots = set.members.map((member, at) => {
    const { key, puzzle, listing } = member;
    const size = { width: widthOf(puzzle), height: heightOf(puzzle), inks: puzzle.palette.length };
    return { ...size, key, number: at + 1, look: OWN_LOOK, grade: listing, listing, member };
  });
  const editable = address.kind === "saved" ? source : sourceOf("saved", await fileSet(set));
  return { source, look: OWN_LOOK, title: { en: set.title, ja: set.title }, slots, editable };
}

/** @param {Listing} listing @returns {Slot} */
function slotOf(listing) {
  const { key, number, width, height, inks, pack: look } = listing;
  return { key, number, width, height, inks, look, grade: listing, listing, member: undefined };
}

/** By puzzle key. One without exactly one solution has no grade. @type {Map<string, Grade | undefined>} */
const grades = new Map();
/** A puzzle that takes longer goes without: a label is not worth the battery. */
const GRADING_MILLISECONDS = 10_000;

/**
 * The slots, with the grades that the library lacks added as the solver finds them.
 * @param {readonly Slot[]} slots
 * @returns {readonly Slot[]}
 */
export function useGraded(slots) {
  const isReady = solverState.value.phase === "ready";
  /** @param {{signal: AbortSignal, onProgress: (key: string) => void}} options */
  async function gradeAll({ signal, onProgress }) {
    for (const { key, grade, member } of isReady ? slots : []) {
      if (grade || !member || grades.has(key)) continue;
      grades.set(key, await gradeOf(member.puzzle, signal));
      onProgress(key);
    }
  }
  useJob(gradeAll, [slots, isReady]);
  return slots.map((slot) => (slot.grade ? slot : { ...slot, grade: grades.get(slot.key) }));
}

/** @param {Member["puzzle"]} puzzle @param {AbortSignal} left @returns {Promise<Grade | undefined>} */
async function gradeOf(puzzle, left) {
  const patience = new AbortController();
  const { signal } = patience;
  const timer = setTimeout(() => patience.abort(), GRADING_MILLISECONDS);
  left.addEventListener("abort", () => patience.abort(), { signal });
  const found = await call("effort", { puzzle }, { signal, background: true }).catch((error) => {
    if (left.aborted || !signal.aborted) throw error;
  });
  clearTimeout(timer);
  if (!found) return undefined;
  return { effort: found.effort, techniques: found.profile.map(({ technique }) => technique) };
}
