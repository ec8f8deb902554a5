"""Hints: `python -m tests.benchmarks.hints [FOLDER]`. Run `python build.py` first.

It plays 30x30 puzzles to the end in Chromium, one hint at a time, and times each answer. With a
folder, it also counts the steps that fall to the catch-all in the folder's line-solvable puzzles.
"""

import json
import statistics
import sys
from collections import Counter
from pathlib import Path

from nonogram._create.generator import generate
from nonogram._model.data import puzzle_to_data
from nonogram._model.palette import PLAIN
from nonogram._model.puzzle import puzzle_of, starting_grid
from nonogram._task import finish
from tests.benchmarks.typos import line_solvable_puzzles
from tests.browser.driving import running_solver
from tests.explain.puzzles import SMILE, walk
from web.build.library_drawn import SOURCES, read_drawn

SIDE = 30
SEEDS = 3
PROMPT_MILLISECONDS = 100
PROMPT_SHARE = 0.95
CATCH_ALL_SHARE = 0.05

PLAY = """async (start) => {
  const request = JSON.parse(start), milliseconds = [];
  for (;;) {
    const began = performance.now();
    const { kind, cells, excluded } = await solver.call("hint", request);
    milliseconds.push(performance.now() - began);
    if (kind !== "step") return milliseconds;
    for (const [row, column, value] of cells) request.marks[row][column] = 1 << value;
    for (const [row, column, value] of excluded) request.marks[row][column] &= ~(1 << value);
    request.near = (cells[0] ?? excluded[0]).slice(0, 2);
  }
}"""


def library_puzzles():
    for _, palette, picture in map(read_drawn, sorted(SOURCES.glob("*.txt"))):
        if len(picture) == len(picture[0]) == SIDE:
            yield puzzle_of(picture, palette)


def time_hints(solver, puzzle):
    request = {"puzzle": puzzle_to_data(puzzle), "marks": starting_grid(puzzle), "near": None}
    return solver.page.evaluate(PLAY, json.dumps(request))


def report_times(name, times):
    share = sum(time <= PROMPT_MILLISECONDS for time in times) / len(times)
    print(
        f"{name:17} {len(times):5} hints, {share:6.1%} within {PROMPT_MILLISECONDS} ms; "
        f"median {statistics.median(times):.0f} ms, "
        f"95th percentile {statistics.quantiles(times, n=20)[-1]:.0f} ms, most {max(times):.0f} ms"
    )
    return share


def measure_speed():
    groups = {"library": list(library_puzzles())}
    for grade in ("easy", "medium", "hard"):
        pictures = (finish(generate(SIDE, SIDE, grade, seed)) for seed in range(SEEDS))
        groups[f"generated, {grade}"] = [puzzle_of(picture, PLAIN) for picture in pictures]
    everything = []
    with running_solver() as solver:
        time_hints(solver, SMILE)  # waits for Python to start
        for name, puzzles in groups.items():
            times = [time for puzzle in puzzles for time in time_hints(solver, puzzle)]
            report_times(name, times)
            everything += times
    return report_times("all", everything) >= PROMPT_SHARE


def measure_catch_all(folder):
    puzzles = list(line_solvable_puzzles(folder))
    if not puzzles:
        sys.exit(f"there is no line-solvable puzzle in {folder}")
    hints = (hint for puzzle in puzzles for hint, _ in walk(puzzle))
    used = Counter(hint["technique"] for hint in hints if hint["kind"] == "step")
    print(f"{used.total()} steps in {len(puzzles)} line-solvable puzzles")
    for technique, count in used.most_common():
        print(f"  {technique:16} {count:5} {count / used.total():7.2%}")
    share = used["every-placement"] / used.total()
    print(f"catch-all steps: {share:.2%} (the target is at most {CATCH_ALL_SHARE:.0%})")
    return share <= CATCH_ALL_SHARE


if __name__ == "__main__":
    met = [*(measure_catch_all(Path(folder)) for folder in sys.argv[1:]), measure_speed()]
    sys.exit(0 if all(met) else 1)
