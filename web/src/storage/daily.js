// The daily puzzle follows from the date alone, so everyone gets the same one without a server.

import { isUntouched } from "../game/marks.js";
import { dailyListing } from "./library.js";
import { keepBoth, originalOf, RecordKind } from "./records.js";

/** @import { Game } from "../game/session.js" */
/** @import { Index, Listing } from "./library.js" */

/**
 * The `puzzleKey` of each daily puzzle opened so far, filed under its `dayId`. The first release
 * generated its dailies, so a key need not be in the library.
 * @type {RecordKind<{key: string}>}
 */
export const dailies = new RecordKind({
  prefix: "daily:",
  read: ({ key }) => (typeof key === "string" ? { key } : null),
  write: ({ key }) => ({ key }),
  merge: keepBoth,
});

/** The digits of the day on the player's own calendar, such as "20270131". @param {Date} date */
export const dayId = (date) =>
  String(10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate());

/** Noon, which every day has, whatever the clocks do. @param {Date} date @param {number} days */
export const daysAfter = (date, days) =>
  new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);

/**
 * @template G
 * @typedef {object} Day
 * @property {Date} date
 * @property {string} key Its puzzle's.
 * @property {Listing | undefined} listing None for a generated puzzle, which only its game holds.
 * @property {G | undefined} game
 * @property {boolean} isFiled Whether that puzzle has been opened as this day's.
 * @property {boolean} isWon
 */

/**
 * The days as one player has played them.
 * @template {Game} G
 */
export class Calendar {
  #index;
  #records;
  #games;

  /**
   * @param {Index} index
   * @param {readonly {id: string, key: string}[]} records From `dailies`.
   * @param {ReadonlyMap<string, G>} games By key.
   */
  constructor(index, records, games) {
    this.#index = index;
    this.#records = records;
    this.#games = games;
  }

  /** A puzzle that has been begun stays its day's. @param {Date} date @returns {Day<G>} */
  day(date) {
    const id = dayId(date);
    const keys = this.#records.filter((it) => originalOf(it.id) === id).map((it) => it.key);
    const won = keys.find((key) => this.#games.get(key)?.solved);
    const key =
      won ?? keys.find((each) => this.#isBegun(each)) ?? dailyListing(this.#index, date).key;
    const [listing, game] = [this.#index.byKey.get(key), this.#games.get(key)];
    return { date, key, listing, game, isFiled: keys.includes(key), isWon: Boolean(won) };
  }

  /** The days won in a row. Today does not break it until it is over. @param {Date} today */
  streak(today) {
    const last = this.day(today).isWon ? today : daysAfter(today, -1);
    let count = 0;
    while (this.day(daysAfter(last, -count)).isWon) count++;
    return count;
  }

  /** @param {string} key */
  #isBegun(key) {
    const game = this.#games.get(key);
    return game && !isUntouched(game.puzzle, game.history.marks);
  }
}
