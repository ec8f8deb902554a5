// One sitting at the entry screen: the sheet, its draft in storage, and the way on to the player.

import { computed, signal } from "@preact/signals";
import { unequalTotals } from "../../game/clues.js";
import { gridOf, isUntouched, marksOfGrid } from "../../game/marks.js";
import { puzzleKey } from "../../game/puzzle.js";
import { goToPuzzle, puzzleFragment, setAddress } from "../../sharing/routes.js";
import { games, openGame } from "../../storage/games.js";
import { sheets } from "../../storage/sheets.js";
import { carryMarks } from "./carrying.js";
import { BLANK_SHEET, sheetOf, spellOut } from "./sheet.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { SharedPuzzle } from "../../sharing/links.js" */
/** @import { Sheet } from "../../storage/sheets.js" */

/** @param {SharedPuzzle | null} shared The puzzle to correct, if it is not a new one. */
export async function openEntry(shared) {
  const original = shared && { puzzle: shared.puzzle, marks: await marksOf(shared) };
  const id = original ? puzzleKey(original.puzzle) : "new";
  return new Entry(id, original, await sheets.load(id));
}

/** The link's, or else the saved game's. @param {SharedPuzzle} shared */
async function marksOf({ puzzle, marks: linked }) {
  const marks = linked ? marksOfGrid(linked) : (await openGame(puzzle)).game.history.marks;
  return isUntouched(puzzle, marks) ? null : gridOf(puzzle, marks);
}

export class Entry {
  #id;
  #start;
  #isOriginalImpossible;
  /** The sheet before a change that was not typed, and which the browser's undo cannot reach. */
  undoable = signal(/** @type {Sheet | null} */ (null));

  /** @param {string} id @param {SharedPuzzle | null} original @param {Sheet | "newer" | "damaged" | "missing"} draft */
  constructor(id, original, draft) {
    this.#id = id;
    this.#isOriginalImpossible = Boolean(original && unequalTotals(original.puzzle));
    this.original = original;
    this.#start = original ? sheetOf(original.puzzle) : BLANK_SHEET;
    this.hasNewerDraft = draft === "newer";
    this.sheet = signal(typeof draft !== "string" ? draft : this.#start);
    // Apart, so that typing a title does not check the clues again.
    const [rows, columns] = /** @type {const} */ (["rows", "columns"]).map((list) =>
      computed(() => this.sheet.value[list]),
    );
    const palette = computed(() => this.sheet.value.palette);
    const givensFrom = computed(() => this.sheet.value.givensFrom);
    this.reading = computed(() =>
      spellOut({
        rows: rows.value,
        columns: columns.value,
        palette: palette.value,
        givensFrom: givensFrom.value,
        title: "",
      }),
    );
  }

  /** @returns {() => void} Stops following. */
  followOtherTabs() {
    return sheets.watch(this.#id, async () => {
      const draft = await sheets.load(this.#id);
      if (typeof draft !== "string") this.sheet.value = draft;
    });
  }

  /** @param {Partial<Sheet>} change */
  edit(change) {
    this.sheet.value = { ...this.sheet.value, ...change };
    this.undoable.value = null;
    sheets.save(this.#id, this.sheet.value);
  }

  /** @param {Sheet} sheet */
  replace(sheet) {
    const before = this.sheet.value;
    this.edit({ givensFrom: undefined, ...sheet });
    this.undoable.value = before;
  }

  startAgain = () => this.replace(this.#start);
  removeGivens = () => this.replace({ ...this.sheet.value, givensFrom: undefined });
  undo = () => this.edit({ givensFrom: undefined, ...(this.undoable.value ?? this.sheet.value) });

  /** @param {Puzzle} puzzle One that has been proved to have no solution. */
  noteImpossible(puzzle) {
    this.#isOriginalImpossible ||= puzzleKey(puzzle) === this.#id;
  }

  play = async () => {
    const { original } = this;
    const { author = "", copyright = "" } = original?.puzzle ?? {};
    const title = this.sheet.value.title.trim();
    const puzzle = { ...this.reading.value.puzzle, title, author, copyright };
    const isChanged = puzzleKey(puzzle) !== this.#id;
    const marks = original?.marks && carryMarks(original.puzzle, original.marks, puzzle);
    // Going back then shows these clues, with whatever has been marked by then.
    setAddress(await puzzleFragment("enter", puzzle));
    await goToPuzzle("play", puzzle, marks);
    await sheets.remove(this.#id);
    // Its marks have moved on, and it could never be finished.
    if (isChanged && this.#isOriginalImpossible) await games.remove(this.#id);
  };
}
