// IndexedDB, by key. When it is full or blocked, records live on in memory, so that play continues
// and can still be exported.

import { signal } from "@preact/signals";
import { createStore, del, entries, get, update } from "idb-keyval";

/** @typedef {"saved" | "full" | "blocked"} Written */

/** @type {import("@preact/signals").Signal<"full" | "blocked" | null>} */
export const storageTrouble = signal(null);

/** Counts this tab's imports, which change records behind the screen's back. */
export const imports = signal(0);

/** Each with what was on the disk when it failed. @type {Map<string, {record: unknown, base: unknown}>} */
const unsaved = new Map();
const store = createStore("nonogram", "records");
/** @type {BroadcastChannel | undefined} */
let channel;

function otherTabs() {
  try {
    channel ??= new BroadcastChannel("nonogram-records");
  } catch {
    // Firefox denies this with storage, and then no other tab can have saved anything.
  }
  return channel;
}

/** @param {string} key @returns {Promise<unknown>} */
export async function readRecord(key) {
  return unsaved.get(key)?.record ?? (await attempt(() => get(key, store)));
}

/** Whether a record that can be read would be lost with this tab. @param {string} key */
export const isUnsaved = (key) => unsaved.has(key);

/** @param {string} prefix @returns {Promise<[key: string, record: unknown][]>} */
export async function listRecords(prefix = "") {
  /** @type {[string, unknown][]} */
  const stored = (await attempt(() => entries(store))) ?? [];
  const held = [...unsaved].map(([key, { record }]) => /** @type {const} */ ([key, record]));
  return [...new Map([...stored, ...held])].filter(([key]) => key.startsWith(prefix));
}

/**
 * Reads and rewrites a record in one transaction, so that another tab cannot slip in between.
 * @param {string} key
 * @param {(old: unknown) => unknown} change May be called twice, so it must be pure.
 * @param {(ours: unknown, stored: unknown, base: unknown) => unknown} [rebase] What `change` is given
 *   when another tab has saved since this one failed to.
 * @returns {Promise<Written>}
 */
export async function updateRecord(key, change, rebase = (_, stored) => stored) {
  /** @type {{record: unknown, base: unknown} | undefined} */
  let attempted;
  /** @param {unknown} stored */
  function rewrite(stored) {
    const held = unsaved.get(key);
    const isOvertaken = held && JSON.stringify(held.base) !== JSON.stringify(stored);
    const old = isOvertaken ? rebase(held.record, stored, held.base) : (held?.record ?? stored);
    attempted = { record: change(old), base: stored };
    return attempted.record;
  }
  try {
    await update(key, rewrite, store);
  } catch (error) {
    const held = unsaved.get(key);
    unsaved.set(key, attempted ?? { record: change(held?.record), base: held?.base });
    return report(error);
  }
  unsaved.delete(key);
  if (unsaved.size === 0) storageTrouble.value = null;
  otherTabs()?.postMessage(key);
  return "saved";
}

/**
 * Keeps in memory a record that must not be written yet. The next write starts from the disk's.
 * @param {string} key
 * @param {unknown} record
 */
export function holdRecord(key, record) {
  unsaved.set(key, { record, base: undefined });
}

/** @param {string} key */
export async function deleteRecord(key) {
  unsaved.delete(key);
  await attempt(() => del(key, store));
}

/**
 * Calls the listener whenever another tab writes the record, or an import may have.
 * @param {string} key
 * @param {() => void} listener
 * @returns {() => void} Stops watching.
 */
export function watchRecord(key, listener) {
  /** @param {MessageEvent} event */
  const onMessage = (event) => event.data === key && listener();
  otherTabs()?.addEventListener("message", onMessage);
  const before = imports.peek();
  const unsubscribe = imports.subscribe((count) => count > before && listener());
  return () => {
    otherTabs()?.removeEventListener("message", onMessage);
    unsubscribe();
  };
}

/** @template T @param {() => Promise<T>} operation */
async function attempt(operation) {
  try {
    return await operation();
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** @param {unknown} error */
function report(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageTrouble.value = full ? "full" : "blocked";
  return storageTrouble.value;
}
