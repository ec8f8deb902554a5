"""Measures the ladder in the built site's worker. Run `python build.py` first."""

import json
import re
from pathlib import Path

from nonogram._model.data import puzzle_to_data
from tests.benchmarks.solver.measuring import capped
from tests.solve.puzzles import dominoes

# Progress is asked for, as the page does. Resolves to the verdict and the time since the cancel.
_SOLVE = """async ([puzzle, milliseconds]) => {
  const stop = new AbortController();
  let cancelled;
  const timer = setTimeout(() => { cancelled = performance.now(); stop.abort(); }, milliseconds);
  const options = { signal: stop.signal, onProgress() {} };
  try {
    const answer = await solver.call("solve", { puzzle: JSON.parse(puzzle), grid: null }, options);
    return [answer.verdict, null];
  } catch (error) {
    if (error.name !== "AbortError") throw error;
    return ["undecided", performance.now() - cancelled];
  } finally {
    clearTimeout(timer);
  }
}"""


class Chromium:
    def __init__(self, solver):
        self._page = solver.page
        self._session = solver.page.context.browser.new_browser_cdp_session()
        self._solve(dominoes(5), 120)  # starts Python, and loads every method

    def measure(self, puzzle, cap):
        """The CPU time of the page's whole process, and its peak memory since it started."""
        began = self._cpu_seconds()
        verdict, _ = self._solve(puzzle, cap)
        return capped(verdict, self._cpu_seconds() - began, self._megabytes(), cap)

    def cancel_milliseconds(self, puzzle, seconds):
        """How long a cancel sent after that time takes, or None if the solve ended first."""
        return self._solve(puzzle, seconds)[1]

    def _solve(self, puzzle, seconds):
        return self._page.evaluate(_SOLVE, [json.dumps(puzzle_to_data(puzzle)), 1000 * seconds])

    def _renderers(self):
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return [process for process in processes if process["type"] == "renderer"]

    def _cpu_seconds(self):
        return sum(process["cpuTime"] for process in self._renderers())

    def _megabytes(self):
        """0 where there is no /proc to tell it."""
        busiest = max(self._renderers(), key=lambda process: process["cpuTime"])
        status = Path(f"/proc/{busiest['id']}/status")
        peak = status.exists() and re.search(r"VmHWM:\s*(\d+)", status.read_text())
        return int(peak[1]) / 1e3 if peak else 0
