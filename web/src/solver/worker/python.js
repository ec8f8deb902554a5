// Starts Pyodide from files already in memory, and installs the solver's wheel with micropip.

import { info } from "pyodide/pyodide-lock.json";

/** @import { Boot } from "../worker-messages" */
/** @import { Lockfile, PyodideAPI } from "pyodide" */

/**
 * @typedef {object} Scheduler
 * @property {(command: string) => void} receive
 * @property {() => boolean} runSlice
 */

const IN_MEMORY = "memory:/";

/**
 * @param {Boot} boot
 * @param {(reply: string) => void} post
 * @returns {Promise<Scheduler>}
 */
export async function startScheduler({ files, maxTouchPoints }, post) {
  // Pyodide avoids a crash on iPads, which it knows by a property that WebKit's workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const pyodide = await startPyodide(files);
  await installWheel(pyodide, files);
  // The page's buffers have been copied into Python's memory.
  for (const name of Object.keys(files)) delete files[name];
  const scheduler = pyodide.pyimport("nonogram._bridge.scheduler").Scheduler(post);
  return { receive: scheduler.receive, runSlice: scheduler.run_slice };
}

/** @param {Boot["files"]} files */
async function startPyodide(files) {
  // Pyodide can only be given its files by `fetch`, and insists on WebAssembly's own MIME type.
  self.fetch = async (url) =>
    new Response(files[String(url).slice(IN_MEMORY.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  // Imported only now, because it looks for an iPad as it loads.
  const { loadPyodide } = await import("pyodide");
  const runtime = await import("pyodide/pyodide.asm.mjs");
  return loadPyodide({
    indexURL: IN_MEMORY,
    packageBaseUrl: IN_MEMORY,
    createPyodideModule: runtime.default,
    lockFileContents: /** @type {Lockfile} */ ({ info, packages: {} }),
  });
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Boot["files"]} files
 */
async function installWheel(pyodide, files) {
  const wheelOf = (/** @type {string} */ project) =>
    Object.keys(files).find((name) => name.startsWith(`${project}-`)) ?? project;
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(files[wheelOf("micropip")], "wheel", { extractDir });
  const wheel = wheelOf("nonogram");
  pyodide.FS.writeFile(`/tmp/${wheel}`, new Uint8Array(files[wheel]));
  await pyodide.pyimport("micropip").install(`emfs:/tmp/${wheel}`);
}
