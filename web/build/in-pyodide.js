// Calls one function of a Python script inside Pyodide, with a real folder as its working folder.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, folder, script, name, ...parameters] = process.argv.slice(2);
// Bytecode is smaller without the columns that tracebacks underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/folder", folder);
pyodide.FS.chdir("/folder");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.globals.get(name)(...parameters);
} catch (error) {
  console.error(String(error)); // Node would print a megabyte of Pyodide's source with it
  process.exitCode = 1;
}
