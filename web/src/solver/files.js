// Fetches the files that Python runs from, and the extras. Pyodide hangs without a word when one is
// missing or damaged, so the page gets and checks them before the worker sees any.

import { DownloadError } from "./errors.js";

/** @import { SolverFault } from "./errors.js" */

/**
 * @typedef {object} SolverFile
 * @property {string} name
 * @property {string} url named for its content, or in the one-file copy a gzipped `data:` URL
 * @property {number} size
 * @property {string} sha256 in base64
 *
 * @typedef {object} SolverManifest
 * @property {string} worker the URL of the worker's script
 * @property {SolverFile[]} files
 * @property {SolverFile[]} extras the files of `web/build/extras.py`
 * @property {Record<string, string[]>} needs which of those an "operation" or "operation.key" needs
 */

const STALL_MILLISECONDS = 30_000;

/** @type {SolverManifest | undefined} */
let manifest;

/**
 * The build writes the manifest into the page, which ties each page to its own wheel.
 * @returns {SolverManifest}
 */
export function readManifest() {
  manifest ??= JSON.parse(document.getElementById("solver-files")?.textContent ?? "");
  return /** @type {SolverManifest} */ (manifest);
}

/**
 * @param {SolverFile[]} files
 * @param {{signal: AbortSignal, afresh: boolean, onFraction: (fraction: number) => void}} options
 *   `afresh` passes by the browser's cache, which may hold a damaged copy
 * @returns {Promise<Record<string, ArrayBuffer>>} each file's content, by name
 */
export async function downloadAll(files, { signal, afresh, onFraction }) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  signal.addEventListener("abort", stop);
  let stall = setTimeout(stop, STALL_MILLISECONDS);
  let received = 0;

  /** @param {number} count */
  function onBytes(count) {
    clearTimeout(stall);
    stall = setTimeout(stop, STALL_MILLISECONDS);
    received += count;
    onFraction(received / total);
  }

  /** @type {RequestInit} */
  const init = { signal: stopping.signal, cache: afresh ? "reload" : "default" };
  try {
    const downloads = files.map(async (file) => [file.name, await download(file, init, onBytes)]);
    return Object.fromEntries(await Promise.all(downloads));
  } finally {
    clearTimeout(stall);
  }
}

/**
 * A worker that does not start gives no reason. Asking for its script finds one.
 * @param {string} url
 * @returns {Promise<SolverFault>}
 */
export async function diagnoseWorker(url) {
  const name = "worker.js";
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(STALL_MILLISECONDS) });
    return response.ok ? { cause: "blocked" } : refusal(response, name);
  } catch {
    return new DownloadError("network", name);
  }
}

/**
 * @param {SolverFile} file
 * @param {RequestInit} init
 * @param {(count: number) => void} onBytes
 */
async function download(file, init, onBytes) {
  const isPacked = file.url.startsWith("data:");
  try {
    const response = await fetch(file.url, init);
    if (!response.ok || !response.body) throw refusal(response, file.name);
    const { body } = response;
    const stream = isPacked ? body.pipeThrough(new DecompressionStream("gzip")) : body;
    const content = await readExactly(stream, file.size, onBytes);
    if (content && (await hasDigest(content, file.sha256))) return content;
    throw new DownloadError("damaged", file.name);
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(isPacked ? "damaged" : "network", file.name);
  }
}

/**
 * @param {Response} response
 * @param {string} name
 */
function refusal(response, name) {
  return new DownloadError(response.status >= 500 ? "network" : "missing", name);
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} size
 * @param {(count: number) => void} onBytes
 * @returns {Promise<ArrayBuffer | null>} null if the stream has another size
 */
async function readExactly(stream, size, onBytes) {
  const content = new Uint8Array(size);
  const reader = stream.getReader();
  let filled = 0;
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return filled === size ? content.buffer : null;
    if (filled + value.length > size) return null;
    content.set(value, filled);
    filled += value.length;
    onBytes(value.length);
  }
}

/**
 * @param {ArrayBuffer} content
 * @param {string} sha256
 */
async function hasDigest(content, sha256) {
  if (!crypto.subtle) return true; // a page on plain HTTP has only the size to go by
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...digest)) === sha256;
}
