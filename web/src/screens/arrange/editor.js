// One set being put together: its changes, their undo, and saving it.

import { signal } from "@preact/signals";
import { Versions } from "../../game/versions.js";
import { addressOf, parseAddress, setAddress, sourceOf } from "../../sharing/routes.js";
import { checkSet } from "../../sharing/set-links.js";
import { askToKeepSaves } from "../../storage/persistence.js";
import { areAlike } from "../../storage/records.js";
import { sets } from "../../storage/sets.js";
import * as changes from "./changes.js";

/** @import { Member, SavedSet } from "../../storage/sets.js" */

/** The sets edited in this tab, whose undo outlasts a visit to another screen. @type {Map<string, SetEditor>} */
const edited = new Map();

export class SetEditor {
  #id;
  #versions;
  /** @type {Promise<unknown>} */
  #writing = Promise.resolve();
  #waiting = 0;

  /**
   * @param {string} id
   * @param {SavedSet | null} stored Null for a new set.
   */
  static of(id, stored) {
    const editor = edited.get(id) ?? new SetEditor(id, stored ?? { title: "", members: [] });
    if (stored) editor.#catchUp(stored);
    return editor;
  }

  /** @param {string} id @param {SavedSet} set */
  constructor(id, { title, members }) {
    this.#id = id;
    this.#versions = new Versions({ title, members });
    this.source = sourceOf("saved", id);
    this.saving = signal(/** @type {"busy" | "done" | "failed" | null} */ (null));
  }

  get set() {
    return this.#versions.current;
  }

  get canUndo() {
    return this.#versions.steps > 0;
  }

  get canRedo() {
    return this.#versions.canRedo;
  }

  /** Settles once every change so far has been written. */
  get written() {
    return this.#writing;
  }

  /**
   * Adds those that the set lacks, or throws and adds none if they would take it past its limits.
   * @param {readonly Member[]} members
   * @param {string} [gesture] Changes in a row that name the same one share a step.
   * @returns {number} How many were new.
   */
  add(members, gesture) {
    const grown = changes.added(this.set, members);
    const count = grown.members.length - this.set.members.length;
    checkSet(grown.members.map(({ puzzle }) => puzzle));
    if (count > 0) this.#change(grown, gesture);
    return count;
  }

  /** @param {string} title */
  retitle(title) {
    this.#change({ ...this.set, title }, "title");
  }

  /** @param {number} at @param {string} title */
  rename(at, title) {
    this.#change(changes.renamed(this.set, at, title), `title ${at}`);
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    if (to !== from && this.set.members[to]) this.#change(changes.moved(this.set, from, to));
  }

  /** @param {number} at */
  remove(at) {
    this.#change(changes.removed(this.set, at));
  }

  undo = () => this.canUndo && this.#travel(-1);
  redo = () => this.canRedo && this.#travel(1);

  /**
   * Takes another tab's change as a step, so that neither overwrites the other unseen.
   * @returns {() => void} Ends that.
   */
  followOtherTabs() {
    return sets.watch(this.#id, async () => {
      // A write on its way keeps the other tab's as a copy, but only while that is unseen.
      if (this.#waiting > 0) return;
      const stored = await sets.load(this.#id);
      if (typeof stored !== "string") this.#catchUp(stored);
    });
  }

  /** @param {SavedSet} stored */
  #catchUp({ title, members }) {
    if (!areAlike({ title, members }, this.set)) this.#versions.add({ title, members });
    this.saving.value = sets.isUnsaved(this.#id) ? "failed" : "done";
  }

  /** @param {SavedSet} set @param {string} [gesture] */
  #change(set, gesture) {
    this.#versions.add(set, gesture);
    this.#save();
  }

  /** @param {1 | -1} steps */
  #travel(steps) {
    this.#versions.travel(steps);
    this.#save();
  }

  #save() {
    // A new set has no address until there is something to come back to.
    if (parseAddress(location.hash)?.route === "arrange")
      setAddress(addressOf("arrange", this.source));
    edited.set(this.#id, this);
    askToKeepSaves();
    this.saving.value = "busy";
    this.#waiting++;
    // Only the last of those that queue up is written, since a large set is slow to store.
    this.#writing = this.#writing.then(async () => {
      const result = this.#waiting === 1 && (await sets.save(this.#id, this.set));
      if (--this.#waiting === 0) this.saving.value = result === "saved" ? "done" : "failed";
    });
  }
}
