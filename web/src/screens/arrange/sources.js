// Where a set's puzzles come from. Each source hands them over as they become ready, so that
// Cancel keeps all that was finished.

import { EMPTY } from "../../game/cell.js";
import { heightOf, puzzleKey, puzzleOfPicture, widthOf } from "../../game/puzzle.js";
import { call } from "../../solver/client.js";
import { lacksSolver } from "../../solver/errors.js";
import { loadEntry, loadIndex } from "../../storage/library.js";
import { listingsLike, listingsToOrder } from "../../storage/next-picture.js";
import { memberOf, memberOfEntry } from "../../storage/sets.js";
import { describeFailure } from "../../text/failure.js";
import { text } from "../../text/text.js";
import { PICTURE_TYPES } from "../../widgets/open/opening.js";
import { readSource } from "../../widgets/open/reading.js";
import { decodeImage, importRequest, wholeOf } from "../../widgets/pixels.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Options } from "../../solver/extras.js" */
/** @import { Listing } from "../../storage/library.js" */
/** @import { Order } from "../../storage/next-picture.js" */
/** @import { Member } from "../../storage/sets.js" */
/** @import { Choices } from "../../widgets/pixels.js" */

/**
 * @typedef {object} Intake
 * @property {Options & {signal: AbortSignal}} options
 * @property {(key: string) => boolean} has Whether the set holds that puzzle.
 * @property {(members: readonly Member[]) => void} add
 * @property {(done: number, total: number) => void} onProgress
 * @property {(remark: string) => void} onRemark For what was left out or changed.
 *
 * @typedef {(intake: Intake) => Promise<void>} Source
 */

/** A small grid has only so many puzzles of one difficulty. */
const MOST_REPEATS = 10;

/** @param {readonly Listing[]} listings @returns {Source} */
export const fromLibrary = (listings) => async (intake) => {
  const members = [];
  for (const { key } of listings) {
    const entry = await loadEntry(key, intake.options);
    if (entry) members.push(memberOfEntry(entry, text.peek().language));
  }
  intake.add(members);
};

/**
 * The library's pictures that suit an order, and generated ones once those run out.
 * @param {Order} order
 * @param {number} count
 * @returns {Source}
 */
export const toOrder = (order, count) => async (intake) => {
  const { listings } = await loadIndex();
  const open = listings.filter(({ key }) => !intake.has(key));
  const chosen = listingsToOrder(open, order, count, Math.random);
  await fromLibrary(chosen)(intake);
  const t = text.peek().sets.order;
  let done = chosen.length;
  const request = { width: order.side, height: order.side, difficulty: order.difficulty };
  for (let repeats = 0; !order.inColour && done < count && repeats < MOST_REPEATS; ) {
    intake.onProgress(done, count);
    const seed = crypto.getRandomValues(new Uint32Array(1))[0];
    const { puzzle } = await call("generate", { ...request, seed }, intake.options);
    const member = memberOf({ puzzle });
    if (intake.has(member.key)) repeats++;
    else done++;
    intake.add([member]);
  }
  if (done > chosen.length) intake.onRemark(t.generated(done - chosen.length));
  if (done < count) intake.onRemark(t.ranOut);
};

/**
 * The library's pictures that are nearest to a puzzle in size and effort.
 * @param {Puzzle} puzzle
 * @param {number} count
 * @returns {Source}
 */
export const like = (puzzle, count) => async (intake) => {
  const { listings, byKey } = await loadIndex();
  const key = puzzleKey(puzzle);
  const graded = byKey.get(key) ?? (await call("effort", { puzzle }, intake.options));
  const size = { width: widthOf(puzzle), height: heightOf(puzzle), inks: puzzle.palette.length };
  const open = listings.filter((listing) => listing.key !== key && !intake.has(listing.key));
  await fromLibrary(listingsLike(open, { ...size, effort: graded?.effort }, count))(intake);
};

/**
 * Files of puzzles, and images. One that cannot be used is named, and the rest go on.
 * @param {readonly File[]} files
 * @param {Choices} choices For the images.
 * @returns {Source}
 */
export const fromFiles = (files, choices) => async (intake) => {
  for (const [done, file] of files.entries()) {
    intake.onProgress(done, files.length);
    const isPicture = PICTURE_TYPES.test(file.type);
    const read = isPicture ? convert(file, choices, intake) : readMembers(file, intake);
    const members = await read.catch((error) => {
      if (intake.options.signal.aborted || lacksSolver(error)) throw error;
      intake.onRemark(`${text.peek().open.failed(file.name)} ${describeFailure(error)}`);
      return [];
    });
    intake.add(members);
  }
};

/** @param {File} file @param {Intake} intake */
async function readMembers(file, { options, onRemark }) {
  const found = await readSource(file, options.signal, options.onDownload);
  const { notes } = text.peek().open;
  const remarks = found.flatMap((each) => each.notes.map((note) => notes[note.code](note.text)));
  for (const remark of new Set(remarks)) onRemark(`${file.name}: ${remark}`);
  return found.map(memberOf);
}

/**
 * Makes an image a puzzle with one solution, as the studio's importer and repair would.
 * @param {File} file
 * @param {Choices} choices
 * @param {Intake} intake
 */
async function convert(file, choices, { options, onRemark }) {
  const t = text.peek().sets.pictures;
  const source = await decodeImage(file).catch(() => null);
  if (!source) {
    onRemark(t.unreadable(file.name));
    return [];
  }
  const request = importRequest(source, wholeOf(source), choices);
  const { picture: drawn, palette, exact } = await call("import_picture", request, options);
  if (drawn.every((row) => row.every((value) => value === EMPTY))) {
    onRemark(t.blank(file.name));
    return [];
  }
  // Pixel art changes as little as it can. A photo's cells matter less than a fair puzzle.
  const goal = exact ? "unique" : "lines";
  const { edits } = await call("repair", { picture: drawn, palette, goal }, options);
  const picture = drawn.map((row) => [...row]);
  for (const [row, column, value] of edits) picture[row][column] = value;
  if (edits.length > 0) onRemark(t.repaired(file.name, edits.length));
  const puzzle = { ...puzzleOfPicture(picture, palette), title: file.name.replace(/\.\w+$/, "") };
  return [memberOf({ puzzle, picture, isOwn: true })];
}
