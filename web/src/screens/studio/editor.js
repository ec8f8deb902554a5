// One drawing on the screen: opening it, its history, the pen in hand, and saving it.

import { batch, computed, signal } from "@preact/signals";
import { PLAIN } from "../../game/puzzle.js";
import { Versions } from "../../game/versions.js";
import { addressOf, goTo, leaving, setAddress } from "../../sharing/routes.js";
import { drawings } from "../../storage/drawings.js";
import { askToKeepSaves, STEPS_WORTH_KEEPING } from "../../storage/persistence.js";
import { newRecordId } from "../../storage/records.js";
import { givensAt, pictureOf, rearranged } from "./transforms.js";

/** @import { Rows } from "../../game/puzzle.js" */
/** @import { Drawing } from "../../storage/drawings.js" */
/** @import { Pen } from "./tools.js" */
/** @import { Artwork } from "./transforms.js" */

/** @typedef {Pick<Drawing, "title" | "author" | "copyright">} Credits */

const FIRST_SIZE = { width: 15, height: 15 };

/** The drawings edited in this tab, whose undo outlasts a visit to another screen. @type {Map<string, Editor>} */
const edited = new Map();

export class Editor {
  #id;
  #history;
  #pen = signal(/** @type {Pen} */ ({ tool: "pencil", ink: 1 }));
  #saves = 0;

  /** @param {string} id @param {Drawing} drawing @param {boolean} isSaved */
  constructor(id, { picture, palette, givens = [], title, author, copyright }, isSaved) {
    this.#id = id;
    this.#history = new Versions({ picture, palette, givens });
    this.credits = signal({ title, author, copyright });
    this.saving = signal(
      /** @type {"busy" | "done" | "failed" | null} */ (isSaved ? this.#savedState() : null),
    );
    this.artwork = computed(() => this.#history.current);
    this.drawing = computed(() => ({ ...this.artwork.value, ...this.credits.value }));
  }

  /** An undo may take away the ink in hand. @returns {Pen} */
  get pen() {
    const { tool, ink } = this.#pen.value;
    return { tool, ink: Math.min(ink, this.artwork.value.palette.length) };
  }

  get canUndo() {
    return this.#history.steps > 0;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  /** @param {Partial<Pen>} change */
  changePen(change) {
    this.#pen.value = { ...this.pen, ...change };
  }

  /** Choosing an ink means to draw with it. @param {number} ink */
  chooseInk(ink) {
    const { tool } = this.pen;
    this.changePen({ ink, tool: tool === "eraser" || tool === "given" ? "pencil" : tool });
  }

  /**
   * Makes one step, which one undo takes back.
   * @param {Partial<Artwork>} change
   * @param {string} [gesture] Changes in a row that name the same one share a step.
   */
  change(change, gesture) {
    if (this.#record(change, gesture)) this.#save();
  }

  /** Given cells go along. @param {Parameters<typeof rearranged>[1]} move */
  rearrange(move) {
    this.change(rearranged(this.artwork.value, move));
  }

  /** Given cells stay, and show their new values. @param {(picture: Rows) => Rows} transform */
  redraw(transform) {
    this.change({ picture: transform(this.artwork.value.picture) });
  }

  /** These are outside the history: their fields have an undo of their own. @param {Partial<Credits>} change */
  changeCredits(change) {
    this.credits.value = { ...this.credits.value, ...change };
    this.#save();
  }

  undo = () => this.canUndo && this.#travel(-1);
  redo = () => this.canRedo && this.#travel(1);

  /**
   * Takes what another tab draws as a step, so that neither overwrites the other unseen.
   * @returns {() => void} Ends that.
   */
  followOtherTabs() {
    return drawings.watch(this.#id, async () => {
      const drawing = await drawings.load(this.#id);
      if (typeof drawing !== "string") this.catchUp(drawing);
    });
  }

  /** @param {Drawing} stored */
  catchUp({ picture, palette, givens = [], title, author, copyright }) {
    batch(() => {
      this.#record({ picture, palette, givens });
      this.credits.value = { title, author, copyright };
      this.saving.value = this.#savedState();
    });
  }

  #savedState() {
    return drawings.isUnsaved(this.#id) ? "failed" : "done";
  }

  /** @param {Partial<Artwork>} change @param {string} [gesture] @returns {boolean} If it changed. */
  #record(change, gesture) {
    const { picture, palette, givens } = { ...this.artwork.value, ...change };
    // A new list would have the solver check the drawing again, for a mere change of colour.
    const areSame = !change.picture && !change.givens;
    const artwork = { picture, palette, givens: areSame ? givens : givensAt(picture, givens) };
    if (JSON.stringify(artwork) === JSON.stringify(this.artwork.value)) return false;
    this.#history.add(artwork, gesture);
    return true;
  }

  /** @param {1 | -1} steps */
  #travel(steps) {
    this.#history.travel(steps);
    this.#save();
  }

  async #save() {
    const thisSave = ++this.#saves;
    // A new drawing has no address until there is something to come back to.
    setAddress(addressOf("studio", this.#id));
    edited.set(this.#id, this);
    if (this.#history.steps >= STEPS_WORTH_KEEPING) askToKeepSaves();
    this.saving.value = "busy";
    const result = await drawings.save(this.#id, this.drawing.value);
    if (thisSave === this.#saves) this.saving.value = result === "saved" ? "done" : "failed";
  }
}

/**
 * A draft that cannot be read is left as it is, and a new one takes its place on the screen.
 * @param {string} id Empty for a new drawing.
 * @returns {Promise<{editor: Editor, fault?: "missing" | "damaged" | "newer" | null}>}
 */
export async function openEditor(id) {
  const found = id ? await drawings.load(id) : null;
  if (found && typeof found !== "string") {
    edited.get(id)?.catchUp(found);
    return { editor: edited.get(id) ?? new Editor(id, found, true) };
  }
  const [latest] = await drawings.list();
  const credits = { title: "", author: latest?.author ?? "", copyright: "" };
  const blank = { picture: pictureOf(FIRST_SIZE), palette: PLAIN, ...credits };
  return { editor: new Editor(newRecordId(), blank, false), fault: found };
}

/** A draft that could not be stored opens all the same, and says so. @param {Drawing} drawing */
export function goToNewDraft(drawing) {
  return leaving(async () => {
    const id = newRecordId();
    const result = await drawings.save(id, drawing);
    goTo(addressOf("studio", id));
    return result;
  });
}
