// One picture's way from the camera to a game, saved at every step.

import { computed, signal } from "@preact/signals";
import { blankMark } from "../../game/cell.js";
import { isUntouched, marksOfGrid } from "../../game/marks.js";
import { lineKey } from "../../game/puzzle.js";
import { Session } from "../../game/session.js";
import { keepPicture, loadPicture, newPictureId, removePicture } from "../../sharing/pictures.js";
import { addressOf, goTo, goToPuzzle, leaving, setAddress } from "../../sharing/routes.js";
import { call } from "../../solver/client.js";
import { openGame } from "../../storage/games.js";
import { NEW_SCAN, scans } from "../../storage/scans.js";
import { handOver, takeOver } from "../../widgets/handover.js";
import { carry } from "../../widgets/open/opening.js";
import { pixelsOf } from "./picture.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { Clue, Line, Puzzle, Rows } from "../../game/puzzle.js" */
/** @import { Scan } from "../../storage/scans.js" */
/** @import { Picture } from "./picture.js" */

const MOST_KEPT = 3;

/**
 * @param {string} id Empty for the picture that has just been handed over, if any.
 * @returns {Promise<Scanning | null>}
 */
export async function openScan(id) {
  const handed = takeOver("scan");
  if (!id) return handed ? new Scanning(newPictureId(), handed, NEW_SCAN, false) : null;
  const [file, saved] = await Promise.all([loadPicture(id), scans.load(id)]);
  if (!file) await scans.remove(id);
  // Without a record that can be used, the picture is simply read again.
  return file && new Scanning(id, file, typeof saved === "string" ? NEW_SCAN : saved, true);
}

export class Scanning {
  #id;
  #isStored;

  /** @param {string} id @param {Blob} file @param {Scan} scan @param {boolean} isStored */
  constructor(id, file, scan, isStored) {
    this.#id = id;
    this.#isStored = isStored;
    this.file = file;
    this.scan = signal(scan);
    const read = computed(() => this.scan.value.reading?.puzzle);
    const chosen = computed(() => this.scan.value.chosen);
    /** As read, with the user's corrections. */
    this.puzzle = computed(() => read.value && withChosen(read.value, chosen.value));
  }

  /** The marks to play on from, if there are any. @returns {Rows | null} */
  get marks() {
    const { reading, usesMarks } = this.scan.value;
    if (!reading?.marks || !usesMarks) return null;
    return isUntouched(reading.puzzle, marksOfGrid(reading.marks)) ? null : reading.marks;
  }

  /**
   * Stores the picture, and lets the oldest go.
   * @param {AbortSignal} left Aborted once the user is elsewhere.
   * @returns {Promise<boolean>} Whether a reload will find it.
   */
  async keep(left) {
    this.#isStored ||= await keepPicture(this.#id, this.file);
    if (!this.#isStored) return false;
    if (!left.aborted) setAddress(addressOf("scan", this.#id));
    await this.change({});
    for (const { id } of (await scans.list()).slice(MOST_KEPT)) await remove(id);
    return true;
  }

  /** Takes the picture off the device. */
  forget() {
    this.#isStored = false;
    return remove(this.#id);
  }

  discard = () =>
    leaving(async () => {
      await this.forget();
      goTo(addressOf("scan"));
    });

  /** @param {Partial<Scan>} change */
  async change(change) {
    this.scan.value = { ...this.scan.value, ...change };
    if (this.#isStored) await scans.save(this.#id, this.scan.value);
  }

  /**
   * A refusal keeps whatever an earlier try had read.
   * @param {Picture} picture
   * @param {Parameters<typeof call<"scan">>[2]} options
   */
  async read(picture, options) {
    const { outline, lists: earlier } = this.scan.value;
    const { refusal, reading, lists } = await call(
      "scan",
      { ...pixelsOf(picture), outline },
      options,
    );
    const afresh = reading && { ...NEW_SCAN, outline, reading };
    this.change({ ...afresh, step: "shown", refusal, lists: lists ?? earlier });
  }

  /** @param {Line} line @param {Clue} clue */
  choose(line, clue) {
    this.change({ chosen: { ...this.scan.value.chosen, [lineKey(line)]: clue } });
  }

  /** @param {Cell} cell @param {number} mark */
  mark({ row, column }, mark) {
    const { reading } = this.scan.value;
    if (!reading) return;
    const { rows, columns, palette } = reading.puzzle;
    const marks = rows.map((_, y) =>
      columns.map((_, x) =>
        y === row && x === column ? mark : (reading.marks?.[y][x] ?? blankMark(palette.length)),
      ),
    );
    this.change({ reading: { ...reading, marks }, usesMarks: true, isPlayed: false });
  }

  /**
   * The marks go on as one move, which Undo takes back.
   * @param {Puzzle} puzzle
   * @param {{marks: Rows | null, wantsHint: boolean}} options
   */
  play(puzzle, { marks, wantsHint }) {
    return leaving(async () => {
      const slot = await openGame(puzzle);
      const session = new Session(slot.game.puzzle, { slot });
      if (marks) session.adopt(marksOfGrid(marks));
      const isSaved = (await session.saved) === "saved";
      await this.change({ isPlayed: true });
      handOver(wantsHint ? { play: "hint" } : {});
      await goToPuzzle("play", puzzle, isSaved ? null : marks);
    });
  }

  /** Takes whatever was read to clue entry. */
  enter = () => {
    const [puzzle, { lists }] = [this.puzzle.value, this.scan.value];
    if (puzzle) goToPuzzle("enter", puzzle, this.marks);
    else if (lists) carry({ rows: lists[0], columns: lists[1] });
    else goTo(addressOf("enter"));
  };
}

/** @param {string} id */
const remove = (id) => Promise.all([removePicture(id), scans.remove(id)]);

/** @param {Puzzle} puzzle @param {Scan["chosen"]} chosen @returns {Puzzle} */
function withChosen(puzzle, chosen) {
  /** @param {Line["axis"]} axis @param {readonly Clue[]} clues */
  const side = (axis, clues) =>
    clues.map((clue, position) => chosen[lineKey({ axis, position })] ?? clue);
  return { ...puzzle, rows: side("row", puzzle.rows), columns: side("column", puzzle.columns) };
}
