// IndexedDB, by key. When it is full or blocked, records live on in memory, so that play continues
// and can still be exported.

import { signal } from "@preact/signals";
import { createStore, del, entries, get, update } from "idb-keyval";

/** @typedef {"saved" | "full" | "blocked"} Written */

/** @type {import("@preact/signals").Signal<"full" | "blocked" | null>} */
export const storageTrouble = signal(null);

/** @type {Map<string, unknown>} */
const unsaved = new Map();
const store = createStore("nonogram", "records");
/** @type {BroadcastChannel | undefined} */
let channel;
const otherTabs = () => (channel ??= new BroadcastChannel("nonogram-records"));

/** @param {string} key @returns {Promise<unknown>} */
export async function readRecord(key) {
  return unsaved.get(key) ?? (await attempt(() => get(key, store)));
}

/** @param {string} prefix @returns {Promise<[key: string, record: unknown][]>} */
export async function listRecords(prefix = "") {
  /** @type {[string, unknown][]} */
  const stored = (await attempt(() => entries(store))) ?? [];
  return [...new Map([...stored, ...unsaved])].filter(([key]) => key.startsWith(prefix));
}

/**
 * Reads and rewrites a record in one transaction, so that another tab cannot slip in between.
 * @param {string} key
 * @param {(old: unknown) => unknown} change May be called twice, so it must be pure.
 * @returns {Promise<Written>}
 */
export async function updateRecord(key, change) {
  /** @type {unknown} */
  let record;
  try {
    /** @param {unknown} stored */
    const rewrite = (stored) => {
      record = change(unsaved.get(key) ?? stored);
      return record;
    };
    await update(key, rewrite, store);
  } catch (error) {
    unsaved.set(key, record ?? change(unsaved.get(key)));
    return report(error);
  }
  unsaved.delete(key);
  if (unsaved.size === 0) storageTrouble.value = null;
  otherTabs().postMessage(key);
  return "saved";
}

/** @param {string} key */
export async function deleteRecord(key) {
  unsaved.delete(key);
  await attempt(() => del(key, store));
}

/**
 * Calls the listener whenever another tab writes the record.
 * @param {string} key
 * @param {() => void} listener
 * @returns {() => void} Stops watching.
 */
export function watchRecord(key, listener) {
  /** @param {MessageEvent} event */
  const onMessage = (event) => event.data === key && listener();
  otherTabs().addEventListener("message", onMessage);
  return () => otherTabs().removeEventListener("message", onMessage);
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
