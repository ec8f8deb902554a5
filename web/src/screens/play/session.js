// One game on the screen: its marks and history, the pen in hand, and the save behind them.

import { computed, signal } from "@preact/signals";
import { play, travel } from "../../game/history.js";
import { markStroke, withAutoCrosses } from "../../game/marking.js";
import { blankMarks, changesBetween } from "../../game/marks.js";
import { isWon } from "../../game/runs.js";
import { settings } from "../../storage/settings.js";

/** @import { Cell } from "../../game/cell.js" */
/** @import { History } from "../../game/history.js" */
/** @import { Pen } from "../../game/marking.js" */
/** @import { Changes } from "../../game/marks.js" */
/** @import { Stroke } from "../../game/stroke.js" */
/** @import { Slot } from "../../storage/games.js" */

const SAVE_EVERY_SECONDS = 10;

export class Session {
  #slot;
  #wasSolved;

  /** Where the last stroke ended. @type {Cell | null} */
  lastCell = null;
  pen = signal(/** @type {Pen} */ ({ tool: "fill", ink: 1, trial: false }));

  /** @param {Slot} slot */
  constructor(slot) {
    const { puzzle, history, ticks, seconds, solved } = slot.game;
    this.#slot = slot;
    this.#wasSolved = solved;
    this.puzzle = puzzle;
    this.history = signal(history);
    this.ticks = signal(ticks);
    this.seconds = signal(seconds);
    this.marks = computed(() => this.history.value.marks);
    this.won = computed(() => isWon(puzzle, this.marks.value));
  }

  /**
   * Runs the clock and follows other tabs.
   * @returns {() => void} Ends that.
   */
  start() {
    const clock = setInterval(() => this.#tick(), 1000);
    const stopWatching = this.#slot.watch(({ history, ticks, seconds, solved }) => {
      this.history.value = history;
      this.ticks.value = ticks;
      this.seconds.value = seconds;
      this.#wasSolved = solved;
    });
    this.#save();
    return () => {
      clearInterval(clock);
      stopWatching();
      this.#save();
    };
  }

  /** @param {Stroke} stroke */
  preview(stroke) {
    return markStroke(this.puzzle, this.marks.value, stroke, this.pen.value);
  }

  /** @param {Changes} changes @param {Stroke} stroke */
  finishStroke(changes, stroke) {
    const { puzzle, marks, pen } = this;
    this.lastCell = stroke.to;
    this.commit(
      settings.value.autoCross
        ? withAutoCrosses(puzzle, marks.value, changes, pen.value.trial)
        : changes,
    );
  }

  /**
   * Makes one move, which one undo takes back.
   * @param {Changes} changes
   */
  commit(changes) {
    this.#setHistory(play(this.history.value, changes));
  }

  /** @param {number} played How many moves to have on the board. */
  travelTo(played) {
    this.#setHistory(travel(this.history.value, played));
  }

  undo = () => this.travelTo(this.history.value.played - 1);
  redo = () => this.travelTo(this.history.value.played + 1);

  /** Starts again, as a move that can be undone. */
  clear() {
    if (this.won.value) this.seconds.value = 0;
    this.ticks.value = [];
    this.changePen({ trial: false });
    this.commit(changesBetween(this.marks.value, blankMarks(this.puzzle)));
  }

  /** @param {Partial<Pen>} change */
  changePen(change) {
    this.pen.value = { ...this.pen.value, ...change };
  }

  /** @param {string} tick */
  toggleTick(tick) {
    const ticks = this.ticks.value;
    this.ticks.value = ticks.includes(tick)
      ? ticks.filter((each) => each !== tick)
      : [...ticks, tick];
    this.#save();
  }

  /** @param {History} history */
  #setHistory(history) {
    if (history === this.history.value) return;
    this.history.value = history;
    this.#save();
  }

  #tick() {
    if (document.hidden || this.won.value || this.history.value.played === 0) return;
    this.seconds.value++;
    if (this.seconds.value % SAVE_EVERY_SECONDS === 0) this.#save();
  }

  #save() {
    this.#wasSolved ||= this.won.value;
    this.#slot.save({
      puzzle: this.puzzle,
      history: this.history.value,
      ticks: this.ticks.value,
      seconds: this.seconds.value,
      solved: this.#wasSolved,
      updated: Date.now(),
    });
  }
}
