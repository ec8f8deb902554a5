// Playing a board: its marks and history, the pen in hand, the clock, and perhaps a save behind
// them. Games, the studio's test play and the lessons' exercises are all sessions.

import { batch, computed, signal } from "@preact/signals";
import { knownValue } from "./cell.js";
import { play, startHistory, travel } from "./history.js";
import { mergeHonours, NO_HONOURS, withWin } from "./honours.js";
import { dropTrial, keepTrial, markStroke, withAutoCrosses } from "./marking.js";
import { changesBetween, isUntouched, startingMarks } from "./marks.js";
import { isWon } from "./win.js";

/** @import { Cell, Marks } from "./cell.js" */
/** @import { History } from "./history.js" */
/** @import { Honours } from "./honours.js" */
/** @import { Pen, Tool } from "./marking.js" */
/** @import { Changes } from "./marks.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Stroke } from "./stroke.js" */

/**
 * What a session leaves behind.
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {History} history
 * @property {readonly string[]} ticks Clue numbers ticked by hand, each as "row 3 0".
 * @property {number} seconds
 * @property {boolean} solved Whether it has ever been won.
 * @property {number} copiedAt The move that put a whole solution from elsewhere on the board, or 0.
 * @property {Honours} honours
 */
/**
 * Where a session keeps its game.
 * @typedef {object} SaveSlot
 * @property {Game} game As it was when opened.
 * @property {(game: Game) => Promise<string>} save Answers "saved", or why not.
 * @property {(listener: (game: Game) => void) => () => void} watch Hears what other tabs do.
 */

/** @param {Puzzle} puzzle @param {Marks} marks @returns {Game} */
export function newGame(puzzle, marks = startingMarks(puzzle)) {
  return {
    puzzle,
    history: startHistory(marks),
    ticks: [],
    seconds: 0,
    solved: false,
    copiedAt: 0,
    honours: NO_HONOURS,
  };
}

export class Session {
  #start;
  #slot;
  #assists;
  #solved;
  #copiedAt;
  /** The time of the win that Play again cleared, for an undo to bring back. */
  #clearedSeconds = 0;
  #isTimedElsewhere = false;

  /** The result of the latest save. */
  saved = Promise.resolve("saved");

  /** Where the last stroke ended. @type {Cell | null} */
  lastCell = null;
  pen = signal(/** @type {Pen} */ ({ tool: "fill", ink: 1, trial: false }));

  /**
   * @param {Puzzle} puzzle
   * @param {object} [options]
   * @param {Marks} [options.start] Its decided cells are fixed. By default, the given cells.
   * @param {SaveSlot} [options.slot] Without one, nothing is stored.
   * @param {{value: {autoCross: boolean}}} [options.assists] Without them, there are none.
   */
  constructor(puzzle, { start = startingMarks(puzzle), slot, assists } = {}) {
    const { history, ticks, seconds, solved, copiedAt, honours } =
      slot?.game ?? newGame(puzzle, start);
    this.#start = start;
    this.#slot = slot;
    this.#assists = assists;
    this.#solved = signal(solved);
    this.#copiedAt = signal(copiedAt);
    this.puzzle = puzzle;
    /** @type {Tool[]} */
    this.tools = puzzle.palette.length > 1 ? ["fill", "cross", "note"] : ["fill", "cross"];
    this.history = signal(history);
    this.ticks = signal(ticks);
    this.seconds = signal(seconds);
    this.honours = signal(honours);
    this.marks = computed(() => this.history.value.marks);
    /** Whether the marks fit the clues, whoever made them. */
    this.isComplete = computed(() => isWon(puzzle, this.marks.value));
    // A puzzle that leaves nothing to mark is won from the start.
    if (this.isComplete.peek() && isUntouched(puzzle, history.marks)) this.#solved.value = true;
    this.won = computed(() => this.isComplete.value && this.#solved.value && !this.#isCopied);
  }

  /** @returns {Game} */
  get game() {
    return {
      puzzle: this.puzzle,
      history: this.history.value,
      ticks: this.ticks.value,
      seconds: this.seconds.value,
      solved: this.#solved.value,
      copiedAt: this.#copiedAt.value,
      honours: this.honours.value,
    };
  }

  get #isCopied() {
    return this.#copiedAt.value > 0 && this.history.value.played >= this.#copiedAt.value;
  }

  get canUndo() {
    return this.history.value.played > 0;
  }

  get canRedo() {
    return this.history.value.played < this.history.value.moves.length;
  }

  /**
   * Runs the clock and follows other tabs.
   * @param {() => boolean} [isAway] The clock waits while it holds.
   * @returns {() => void} Ends that.
   */
  start(isAway) {
    const clock = setInterval(() => isAway?.() || this.#tick(), 1000);
    const stopWatching = this.#slot?.watch((game) => {
      this.#isTimedElsewhere ||= game.seconds > this.seconds.value;
      batch(() => this.#show(game));
    });
    return () => {
      clearInterval(clock);
      stopWatching?.();
    };
  }

  /** What a stroke would change. @param {Stroke} stroke */
  preview(stroke) {
    return markStroke(this.puzzle, this.marks.value, stroke, this.pen.value, this.#isFixed);
  }

  /** @param {Changes} changes @param {Stroke} stroke */
  finishStroke = (changes, stroke) => {
    const { puzzle, marks, pen } = this;
    this.lastCell = stroke.to;
    this.commit(
      this.#assists?.value.autoCross
        ? withAutoCrosses(puzzle, marks.value, changes, pen.value.trial)
        : changes,
    );
  };

  /**
   * Makes one move, which one undo takes back. Every change passes here, so fixed cells are safe.
   * @param {Changes} changes
   */
  commit(changes) {
    this.#move(changes, true);
  }

  /**
   * Takes marks from the solver or a link, as one move. A solution that comes so is no win.
   * @param {Marks} marks
   */
  adopt(marks) {
    this.#move(changesBetween(this.marks.value, marks), false);
  }

  /** Goes on with another copy of the player's own game. @param {Game} game */
  resume(game) {
    const honours = { ...mergeHonours(game.honours, this.honours.value), help: game.honours.help };
    batch(() => this.#show({ ...game, honours, solved: game.solved || this.#solved.value }));
    this.#save();
  }

  /** Looking back over a win is no help towards it. */
  noteHelp() {
    if (this.won.value || this.honours.value.help === "used") return;
    this.honours.value = { ...this.honours.value, help: "used" };
    this.#save();
  }

  /** @param {number} played How many moves to have on the board. */
  travelTo(played) {
    const history = travel(this.history.value, played);
    if (history === this.history.value) return;
    this.history.value = history;
    if (this.won.value && this.#clearedSeconds) this.seconds.value = this.#clearedSeconds;
    this.#save();
  }

  undo = () => this.travelTo(this.history.value.played - 1);
  redo = () => this.travelTo(this.history.value.played + 1);

  /** Starts again, as a move that can be undone. */
  clear() {
    if (this.won.value) {
      this.#clearedSeconds = this.seconds.value;
      const honours = this.honours.value;
      // A win from an old save has only its clock.
      const best = honours.best || this.seconds.value;
      this.honours.value = { ...honours, best, help: "unknown" };
    }
    if (this.isComplete.value) this.seconds.value = 0;
    this.ticks.value = [];
    this.changePen({ trial: false });
    const changes = changesBetween(this.marks.value, this.#start);
    if (changes.size > 0) this.commit(changes);
    else this.#save();
  }

  /** @param {Partial<Pen>} change */
  changePen(change) {
    this.pen.value = { ...this.pen.value, ...change };
  }

  /** Choosing an ink means to use it, which a cross does not. @param {number} ink */
  chooseInk = (ink) => {
    const { tool } = this.pen.value;
    this.changePen({ ink, tool: tool === "cross" ? "fill" : tool });
  };

  nextTool = () => {
    const { tools, pen } = this;
    this.changePen({ tool: tools[(tools.indexOf(pen.value.tool) + 1) % tools.length] });
  };

  /** @param {"keep" | "drop"} choice What becomes of the trial marks. */
  endTrial(choice) {
    const history = this.history.value;
    batch(() => {
      this.commit(choice === "keep" ? keepTrial(history.marks) : dropTrial(this.puzzle, history));
      this.changePen({ trial: false });
    });
  }

  /** @param {string} tick */
  toggleTick(tick) {
    const ticks = this.ticks.value;
    this.ticks.value = ticks.includes(tick)
      ? ticks.filter((each) => each !== tick)
      : [...ticks, tick];
    this.#save();
  }

  /** @param {number} index */
  #isFixed = (index) => knownValue(this.#start[index]) !== null;

  /** @param {Changes} changes @param {boolean} isOwn */
  #move(changes, isOwn) {
    const allowed = new Map([...changes].filter(([index]) => !this.#isFixed(index)));
    const history = play(this.history.value, allowed);
    if (history === this.history.value) return;
    const wasComplete = this.isComplete.value;
    const honours = this.honours.value;
    const begins = honours.help === "unknown" && isUntouched(this.puzzle, this.marks.value);
    batch(() => {
      if (begins || !isOwn) this.honours.value = { ...honours, help: isOwn ? "none" : "used" };
      if (!this.#isCopied || isUntouched(this.puzzle, history.marks)) this.#copiedAt.value = 0;
      this.history.value = history;
      if (!this.isComplete.value || wasComplete || this.#isCopied) return;
      this.#clearedSeconds = 0;
      // Undoing back into an earlier win, and making its last move again, sets no record.
      if (isOwn && (this.honours.value.help !== "unknown" || !this.#solved.value))
        this.honours.value = withWin(this.honours.value, this.seconds.value);
      if (isOwn) this.#solved.value = true;
      else this.#copiedAt.value = history.played;
    });
    this.#save();
  }

  /** @param {Game} game */
  #show({ history, ticks, seconds, solved, copiedAt, honours }) {
    this.honours.value = honours;
    this.history.value = history;
    this.ticks.value = ticks;
    this.seconds.value = seconds;
    this.#solved.value = solved;
    this.#copiedAt.value = copiedAt;
  }

  // Every second is saved, because a write begun as the tab closes may never end.
  #tick() {
    const isCounted = this.#isTimedElsewhere;
    this.#isTimedElsewhere = false;
    if (isCounted || document.hidden || this.isComplete.value || !this.canUndo) return;
    this.seconds.value++;
    this.#save();
  }

  #save() {
    if (this.#slot) this.saved = this.#slot.save(this.game);
  }
}
