// Starts Pyodide from files already in memory, and installs wheels with micropip.

import { info } from "pyodide/pyodide-lock.json";

/** @import { Attachment, Boot, Install } from "../worker-messages" */
/** @import { Lockfile, PyodideAPI } from "pyodide" */

/**
 * @typedef {object} Scheduler
 * @property {(command: string) => void} receive
 * @property {(attachment: Attachment) => void} attach
 * @property {() => boolean} runSlice
 * @property {(extra: Install) => Promise<void>} install
 */

const IN_MEMORY = "memory:/";
const STDLIB = "python_stdlib.bin";
const STDLIB_FOLDER = "/lib/stdlib";
const SPARE = "python_spare.zip";

/**
 * @param {Boot} boot
 * @param {(reply: string) => void} post
 * @returns {Promise<Scheduler>}
 */
export async function startScheduler({ files, maxTouchPoints }, post) {
  // Pyodide avoids a crash on iPads, which it knows by a property that WebKit's workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const pyodide = await startPyodide(files);
  const wheelOf = (/** @type {string} */ project) =>
    Object.keys(files).find((name) => name.startsWith(`${project}-`)) ?? project;
  pyodide.unpackArchive(files[wheelOf("micropip")], "wheel", { extractDir: sitePackages(pyodide) });
  await install(pyodide, { name: wheelOf("nonogram"), content: files[wheelOf("nonogram")] });
  addSpareModules(pyodide, files[SPARE]);
  // The page's buffers have been copied into Python's memory.
  for (const name of Object.keys(files)) delete files[name];
  const scheduler = pyodide.pyimport("nonogram._bridge.scheduler").Scheduler(post);
  pyodide.runPython("import gc; gc.freeze(); gc.enable()"); // off until now: see bytecode.py
  const attach = pyodide.runPython(
    "lambda to, field, content: to.attach(field, content.to_bytes())",
  );
  return {
    receive: scheduler.receive,
    attach: ({ field, content }) => attach(scheduler, field, content),
    runSlice: scheduler.run_slice,
    install: (extra) => install(pyodide, extra),
  };
}

/** @param {Boot["files"]} files */
async function startPyodide(files) {
  // Pyodide can only be given its files by `fetch`, and insists on WebAssembly's own MIME type.
  self.fetch = async (url) =>
    new Response(files[String(url).slice(IN_MEMORY.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  const stdlib = gunzip(files[STDLIB]);
  // Imported only now, because it looks for an iPad as it loads.
  const { loadPyodide } = await import("pyodide");
  const runtime = await import("pyodide/pyodide.asm.mjs");
  return loadPyodide({
    indexURL: IN_MEMORY,
    packageBaseUrl: IN_MEMORY,
    createPyodideModule: runtime.default,
    lockFileContents: /** @type {Lockfile} */ ({ info, packages: {} }),
    // Pyodide's own zip is left empty. Python would inflate and load each module in it twice.
    fsInit: async (fs) => writeFiles(fs, STDLIB_FOLDER, await stdlib),
    env: { PYTHONPATH: STDLIB_FOLDER },
  });
}

/** @param {ArrayBuffer} content */
async function gunzip(content) {
  const stream = new Response(content).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {PyodideAPI["FS"]} fs
 * @param {string} folder
 * @param {Uint8Array} packed a line of JSON with names and sizes, and then the contents
 */
function writeFiles(fs, folder, packed) {
  let start = packed.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(packed.subarray(0, start)))) {
    writeFile(fs, `${folder}/${name}`, packed.subarray(start, start + size));
    start += size;
  }
}

/** @param {PyodideAPI["FS"]} fs @param {string} path @param {Uint8Array} content */
function writeFile(fs, path, content) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, content);
}

/**
 * The standard modules that starting does not need. Python lists this only if it lacks a module.
 * @param {PyodideAPI} pyodide
 * @param {ArrayBuffer} content
 */
function addSpareModules(pyodide, content) {
  pyodide.FS.writeFile(`/lib/${SPARE}`, new Uint8Array(content));
  pyodide.runPython(`
import encodings, sys
sys.path.append("/lib/${SPARE}")
encodings.__path__.append("/lib/${SPARE}/encodings")`);
}

/** @param {PyodideAPI} pyodide @param {Install} file */
async function install(pyodide, { name, content }) {
  const isWheel = name.endsWith(".whl");
  const path = `${isWheel ? "/tmp" : sitePackages(pyodide)}/${name}`;
  writeFile(pyodide.FS, path, new Uint8Array(content));
  if (!isWheel) return;
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  pyodide.FS.unlink(path);
  // A first import can take seconds, which the page allows now but not in a slice of work.
  pyodide.pyimport(name.split("-")[0]);
}

/** @param {PyodideAPI} pyodide @returns {string} */
function sitePackages(pyodide) {
  return pyodide.runPython("import site; site.getsitepackages()[0]");
}
