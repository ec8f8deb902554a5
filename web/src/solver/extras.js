// The files of `web/build/extras.py`, which are fetched on first use.

import { cancellation } from "./errors.js";
import { downloadAll, readManifest } from "./files.js";

/** @import { SolverFile } from "./files.js" */

/**
 * @typedef {{signal?: AbortSignal, onDownload?: (fraction: number) => void}} Options
 *
 * @typedef {object} Download One file on its way, which all who want it share.
 * @property {Promise<ArrayBuffer>} content
 * @property {number} received
 * @property {Set<() => void>} watchers
 * @property {() => void} stop
 */

/** @type {Map<string, Download>} */
const downloads = new Map();
/** The browser's cache may hold a damaged copy of these. @type {Set<string>} */
const failed = new Set();

/**
 * A file for the page itself. Rejects with a `DownloadError`, after which another call is the retry,
 * or with an "AbortError" once cancelled.
 * @param {string} name
 * @param {Options} [options]
 */
export async function loadExtra(name, options = {}) {
  return /** @type {ArrayBuffer} */ ((await loadExtras([name], options)).get(name));
}

/**
 * The names of the files that Python must have before it is given this request.
 * @param {string} operation
 * @param {object} request
 */
export function extrasFor(operation, request) {
  const { needs } = readManifest();
  const given = Object.entries(request).filter(([, value]) => value);
  const keys = [operation, ...given.map(([key]) => `${operation}.${key}`)];
  return [...new Set(keys.flatMap((key) => needs[key] ?? []))];
}

/**
 * @param {readonly string[]} names
 * @param {Options} options
 * @returns {Promise<Map<string, ArrayBuffer>>}
 */
export async function loadExtras(names, { signal, onDownload }) {
  if (signal?.aborted) throw cancellation();
  const files = names.map(fileNamed);
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const wanted = files.map((file) => downloads.get(file.name) ?? begin(file));
  let told = -1;
  function watch() {
    const percent = Math.floor((100 * wanted.reduce((sum, one) => sum + one.received, 0)) / total);
    if (percent > told) onDownload?.(percent / 100);
    told = percent;
  }
  let cancel = () => {};
  try {
    for (const { watchers } of wanted) watchers.add(watch);
    /** @type {ArrayBuffer[]} */
    const contents = await new Promise((resolve, reject) => {
      cancel = () => reject(cancellation());
      signal?.addEventListener("abort", cancel);
      Promise.all(wanted.map(({ content }) => content)).then(resolve, reject);
      watch();
    });
    return new Map(names.map((name, index) => [name, contents[index]]));
  } finally {
    signal?.removeEventListener("abort", cancel);
    for (const { watchers, stop } of wanted) {
      watchers.delete(watch);
      // Not at once: a job that is started afresh cancels the old one first.
      setTimeout(() => watchers.size === 0 && stop());
    }
  }
}

/** @param {string} name */
function fileNamed(name) {
  const file = readManifest().extras.find((extra) => extra.name === name);
  if (!file) throw new Error(`the build has no extra file ${name}`);
  return file;
}

/** @param {SolverFile} file @returns {Download} */
function begin(file) {
  const { name } = file;
  const stopping = new AbortController();
  const forget = () => downloads.get(name) === download && downloads.delete(name);
  /** @param {number} fraction */
  function onFraction(fraction) {
    download.received = fraction * file.size;
    for (const watch of download.watchers) watch();
  }
  const options = { signal: stopping.signal, afresh: failed.delete(name), onFraction };
  /** @type {Download} */
  const download = {
    content: downloadAll([file], options).then((contents) => contents[name]),
    received: 0,
    watchers: new Set(),
    stop() {
      forget();
      stopping.abort();
    },
  };
  download.content.catch(() => {
    forget();
    failed.add(name);
  });
  downloads.set(name, download);
  return download;
}
