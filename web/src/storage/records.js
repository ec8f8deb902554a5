// Everything stored is a record of some kind, and the kind says all that is particular to it. To
// change a kind's shape, add a migration, which raises its version, and a vector.

import { isRecord, isWhole } from "../game/validation.js";
import { deleteRecord, listRecords, readRecord, updateRecord, watchRecord } from "./database.js";

/** @typedef {Record<string, unknown>} Fields */
/** @template T @typedef {T & {updated: number}} Stamped `updated` is a `Date.now()`. */
/** @typedef {"newer" | "damaged"} Unreadable */
/** @typedef {import("./database.js").Written | "newer"} SaveResult Only "saved" is on the disk. */

/**
 * @template T
 * @typedef {object} Definition
 * @property {string} prefix A record's key is this and its id.
 * @property {((old: Fields) => Fields)[]} [migrations] From version 1 to 2, from 2 to 3, and so on.
 * @property {(fields: Fields) => T | null} read From the newest version; null if it is damaged.
 * @property {(value: T) => Fields} write It may name an older `version` that holds the value
 *   whole, so that older releases can still open the record.
 * @property {(ours: Stamped<T>, theirs: Stamped<T>, base?: T) => Stamped<T>} merge Makes one of two
 *   copies. `base` is what both began from, where that is known.
 */

/** @param {unknown} record */
const changedAt = (record) => (isRecord(record) && isWhole(record.updated, 0) ? record.updated : 0);

/** The simplest merge. @template T @param {T} ours @param {T} theirs */
export const changedLast = (ours, theirs) =>
  ours !== undefined && changedAt(ours) >= changedAt(theirs) ? ours : theirs;

/** @template T */
export class RecordKind {
  #migrations;
  #read;
  #write;

  /** @param {Definition<T>} definition */
  constructor({ prefix, migrations = [], read, write, merge }) {
    this.prefix = prefix;
    this.version = migrations.length + 1;
    this.merge = merge;
    this.#migrations = migrations;
    this.#read = read;
    this.#write = write;
  }

  /** @param {unknown} record @returns {Stamped<T> | Unreadable} */
  decode(record) {
    if (this.#isNewer(record)) return "newer";
    if (!isRecord(record) || !isWhole(record.version, 1)) return "damaged";
    const due = this.#migrations.slice(record.version - 1);
    const value = this.#read(due.reduce((fields, migrate) => migrate(fields), record));
    return value ? { ...value, updated: changedAt(record) } : "damaged";
  }

  /** @param {T} value @param {number} updated */
  encode(value, updated) {
    return { version: this.version, updated, ...this.#write(value) };
  }

  /** @param {string} id */
  async load(id) {
    const record = await readRecord(this.prefix + id);
    return record === undefined ? "missing" : this.decode(record);
  }

  /** @returns {Promise<(Stamped<T> & {id: string})[]>} Those that can be read, the latest first. */
  async list() {
    const values = (await listRecords(this.prefix)).flatMap(([key, record]) => {
      const value = this.decode(record);
      return typeof value === "string" ? [] : [{ ...value, id: key.slice(this.prefix.length) }];
    });
    return values.sort((a, b) => b.updated - a.updated);
  }

  /** @param {string} id @param {T} value */
  save(id, value) {
    const record = this.encode(value, Date.now());
    return this.update(id, () => record);
  }

  /**
   * Rewrites a record in one transaction. One from a newer release is left alone.
   * @param {string} id
   * @param {(old: unknown) => unknown} change May be called twice.
   * @returns {Promise<SaveResult>}
   */
  async update(id, change) {
    let isNewer = false;
    const written = await updateRecord(this.prefix + id, (old) => {
      isNewer = this.#isNewer(old);
      return isNewer ? old : change(old);
    });
    return isNewer ? "newer" : written;
  }

  /** Merges in a copy from elsewhere, such as a backup. @param {string} id @param {unknown} record */
  receive(id, record) {
    return this.update(id, (old) => {
      const [ours, theirs] = [this.decode(old), this.decode(record)];
      if (typeof ours === "string" || typeof theirs === "string") return changedLast(old, record);
      const merged = this.merge(ours, theirs);
      return this.encode(merged, merged.updated);
    });
  }

  /** Copies a record to where nothing overwrites it and every export has it. @param {string} id */
  async setAside(id) {
    const record = await readRecord(this.prefix + id);
    return updateRecord(`damaged:${this.prefix}${id}:${Date.now()}`, () => record);
  }

  /** One from a newer release is left alone. @param {string} id */
  async remove(id) {
    if (!this.#isNewer(await readRecord(this.prefix + id))) await deleteRecord(this.prefix + id);
  }

  /** Hears when another tab saves the record. @param {string} id @param {() => void} listener */
  watch(id, listener) {
    return watchRecord(this.prefix + id, listener);
  }

  /** @param {unknown} record */
  #isNewer(record) {
    return isRecord(record) && isWhole(record.version, this.version + 1);
  }
}

/** Damaged words do not cost the rest of a record. @param {unknown} value */
export const textOf = (value) => (typeof value === "string" ? value : "");
