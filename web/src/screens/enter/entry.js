// One sitting at the entry screen: the typed clues, saving them, and the way on to the player.

import { computed, signal } from "@preact/signals";
import { unequalTotals } from "../../game/clues.js";
import { changesBetween, gridOf, isUntouched, marksOfGrid } from "../../game/marks.js";
import { puzzleKey } from "../../game/puzzle.js";
import { Session } from "../../game/session.js";
import { goToPuzzle, leaving, puzzleFragment, setAddress } from "../../sharing/routes.js";
import { games, openGame } from "../../storage/games.js";
import { clueEntries } from "../../storage/typed-clues.js";
import { transferMarks } from "./transfer.js";
import { asTyped, NO_CLUES, spellOut } from "./typed-clues.js";

/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { SharedPuzzle } from "../../sharing/links.js" */
/** @import { TypedClues } from "../../storage/typed-clues.js" */

/** @param {SharedPuzzle | null} shared The puzzle to correct, if it is not a new one. */
export async function openEntry(shared) {
  const original = shared && { puzzle: shared.puzzle, marks: await marksOf(shared) };
  const id = original ? puzzleKey(original.puzzle) : "new";
  const entry = new Entry(id, original, await clueEntries.load(id));
  await entry.findOtherCopy();
  return entry;
}

/** The link's, or else the saved game's. @param {SharedPuzzle} shared */
async function marksOf({ puzzle, marks: linked }) {
  const marks = linked ? marksOfGrid(linked) : (await openGame(puzzle)).game.history.marks;
  return isUntouched(puzzle, marks) ? null : gridOf(puzzle, marks);
}

/**
 * Files the puzzle, with the player's marks unless it has some already.
 * @param {Puzzle} puzzle
 * @param {SharedPuzzle["marks"] | undefined} marks
 */
async function startGame(puzzle, marks) {
  const slot = await openGame(puzzle);
  const session = new Session(slot.game.puzzle, { slot });
  const isFiled = (await slot.file()) === "saved";
  if (!marks) return { isFiled, hasMarks: true };
  if (!isUntouched(puzzle, session.marks.value)) return { isFiled, hasMarks: false };
  session.commit(changesBetween(session.marks.value, marksOfGrid(marks)));
  return { isFiled, hasMarks: (await session.saved) === "saved" };
}

export class Entry {
  #id;
  #start;
  #isOriginalImpossible;
  /** The clues before a change that was not typed, and which the browser's undo cannot reach. */
  undoable = signal(/** @type {TypedClues | null} */ (null));
  /** Clues that conflicted with these, in an import or another tab. */
  otherCopy = signal(/** @type {(TypedClues & {id: string}) | null} */ (null));

  /** @param {string} id @param {SharedPuzzle | null} original @param {TypedClues | "newer" | "damaged" | "missing"} saved */
  constructor(id, original, saved) {
    this.#id = id;
    this.#isOriginalImpossible = Boolean(original && unequalTotals(original.puzzle));
    this.original = original;
    this.#start = original ? asTyped(original.puzzle) : NO_CLUES;
    this.isSavedByNewer = saved === "newer";
    this.typedClues = signal(typeof saved !== "string" ? saved : this.#start);
    // Apart, so that typing a title does not check the clues again.
    const [rows, columns] = /** @type {const} */ (["rows", "columns"]).map((list) =>
      computed(() => this.typedClues.value[list]),
    );
    const palette = computed(() => this.typedClues.value.palette);
    const givensFrom = computed(() => this.typedClues.value.givensFrom);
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
    return clueEntries.watch(this.#id, async () => {
      const saved = await clueEntries.load(this.#id);
      if (typeof saved !== "string") this.typedClues.value = saved;
      await this.findOtherCopy();
    });
  }

  /** The oldest, so that swapping goes through them all. */
  async findOtherCopy() {
    this.otherCopy.value = (await clueEntries.copiesOf(this.#id)).at(-1) ?? null;
  }

  swapCopies = async () => {
    const [own, other] = [this.typedClues.value, this.otherCopy.value];
    if (!other) return;
    const kept = own === this.#start ? "saved" : await clueEntries.keepCopy(this.#id, own);
    if (kept !== "saved") return;
    if ((await this.edit({ givensFrom: undefined, ...other })) === "saved")
      await clueEntries.remove(other.id);
    await this.findOtherCopy();
  };

  /** @param {Partial<TypedClues>} change */
  edit(change) {
    this.typedClues.value = { ...this.typedClues.value, ...change };
    this.undoable.value = null;
    return clueEntries.save(this.#id, this.typedClues.value);
  }

  /** @param {TypedClues} typedClues */
  replace(typedClues) {
    const before = this.typedClues.value;
    this.edit({ givensFrom: undefined, ...typedClues });
    this.undoable.value = before;
  }

  startAgain = () => this.replace(this.#start);
  removeGivens = () => this.replace({ ...this.typedClues.value, givensFrom: undefined });
  undo = () =>
    this.edit({ givensFrom: undefined, ...(this.undoable.value ?? this.typedClues.value) });

  /** @param {Puzzle} puzzle One that has been proved to have no solution. */
  noteImpossible(puzzle) {
    this.#isOriginalImpossible ||= puzzleKey(puzzle) === this.#id;
  }

  play = async () => {
    const { original } = this;
    const { author = "", copyright = "" } = original?.puzzle ?? {};
    const title = this.typedClues.value.title.trim();
    const puzzle = { ...this.reading.value.puzzle, title, author, copyright };
    const isChanged = puzzleKey(puzzle) !== this.#id;
    const marks = original?.marks && transferMarks(original.puzzle, original.marks, puzzle);
    const { isFiled, hasMarks } = await leaving(async () => {
      // Going back then shows these clues, with whatever has been marked by then.
      setAddress(await puzzleFragment("enter", puzzle));
      const started = await startGame(puzzle, marks);
      await goToPuzzle("play", puzzle, started.hasMarks ? null : marks);
      return started;
    });
    // Nothing is removed until what replaces it is on the disk.
    if (!isFiled) return;
    await clueEntries.remove(this.#id);
    // Its marks have moved on, and it could never be finished.
    if (hasMarks && isChanged && this.#isOriginalImpossible) await games.remove(this.#id);
  };
}
