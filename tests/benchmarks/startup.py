"""Times the solver's first answer in Chromium, against stock Pyodide with micropip.

Both start in a fresh profile, load from loopback, install the same wheel and solve the same
puzzle. The runs alternate, so that a busy machine slows both alike. Run `python build.py` first.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from nonogram._model.data import puzzle_to_data
from nonogram._model.palette import PLAIN
from nonogram._model.puzzle import puzzle_of
from tests.browser.driving import Solver, chromium_options
from tests.browser.host import Host
from web.build.files import read_folder
from web.build.paths import DIST, PYODIDE
from web.build.runtime import build_wheel, download_wheel

RUNS = 7
TARGET = 1 / 3
REQUEST = {"puzzle": puzzle_to_data(puzzle_of(((1, 1), (1, 0)), PLAIN)), "grid": None}

OURS = """async (request) => {
  const began = performance.now();
  const { verdict } = await solver.call("solve", JSON.parse(request));
  return [verdict, performance.now() - began];
}"""

STOCK = """(job) => new Promise((resolve, reject) => {
  const began = performance.now();
  const worker = new Worker("stock/worker.js", { type: "module" });
  worker.postMessage(job);
  worker.onmessage = ({ data }) => resolve([data, performance.now() - began]);
  worker.onerror = reject;
})"""

STOCK_WORKER = b"""
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { micropip, wheel, request } }) => {
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location).href);
  const { install } = pyodide.pyimport("micropip");
  await install.callKwargs(new URL(wheel, location).href, { deps: false });
  const task = pyodide.pyimport("nonogram._bridge.operations.solving")
    .run_solve(pyodide.pyimport("json").loads(request), () => {});
  postMessage(pyodide.pyimport("nonogram._task").finish(task).get("verdict"));
};
"""


def serve_stock(host):
    """Adds Pyodide as published, with plain wheels, and returns the job for its worker."""
    with tempfile.TemporaryDirectory() as scratch:
        wheel = build_wheel(Path(scratch))
        files = {wheel.name: wheel.read_bytes(), "worker.js": STOCK_WORKER}
    micropip = download_wheel("micropip")
    for name, content in (files | micropip | read_folder(PYODIDE)).items():
        host.extra_files[f"stock/{name}"] = content
    return {"micropip": next(iter(micropip)), "wheel": wheel.name, "request": json.dumps(REQUEST)}


def seconds_to_answer(browser, host, script, argument):
    with browser.new_context() as context:
        verdict, milliseconds = Solver(context.new_page(), host).page.evaluate(script, argument)
    assert verdict == "unique"
    return milliseconds / 1000


def main():
    times = {"this site": [], "stock": []}
    with (
        Host(DIST) as host,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options()) as browser,
    ):
        job = serve_stock(host)
        for _ in range(RUNS):
            times["this site"].append(seconds_to_answer(browser, host, OURS, job["request"]))
            times["stock"].append(seconds_to_answer(browser, host, STOCK, job))
    for name, runs in times.items():
        median = statistics.median(runs)
        print(f"{name:9}  {median:.2f} s  (median of {RUNS}; {min(runs):.2f} to {max(runs):.2f})")
    ratio = statistics.median(times["this site"]) / statistics.median(times["stock"])
    print(f"ratio      {ratio:.2f}    (the target is at most {TARGET:.2f})")
    return ratio <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
