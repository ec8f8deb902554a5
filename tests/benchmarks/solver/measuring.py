"""Runs one solver on one puzzle in a process of its own, for its CPU time and its peak memory."""

import json
import math
import os
import resource
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from nonogram._model.data import puzzle_to_data

_CHILD = [sys.executable, "-m", "tests.benchmarks.solver.child"]
COMMANDS = {
    "cpython": [*_CHILD, "ladder"],
    "cadical": [*_CHILD, "cadical"],
    "npm": ["node", str(Path(__file__).with_name("npm-solver.js"))],
}


class Measure(NamedTuple):
    verdict: str  # or "solved" without a word on uniqueness, or "undecided"
    seconds: float  # the cap if undecided
    megabytes: float


def capped(verdict, seconds, megabytes, cap):
    if verdict == "undecided" or seconds > cap:
        return Measure("undecided", cap, megabytes)
    return Measure(verdict, seconds, megabytes)


def measure(command, puzzle, cap):
    """The child reads the puzzle, times itself without its start-up, and prints one JSON object."""

    def limit():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(cap) + 1,) * 2)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, preexec_fn=limit) as child:
        json.dump(puzzle_to_data(puzzle), child.stdin)
        child.stdin.close()
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    if os.WIFEXITED(status) and os.WEXITSTATUS(status):
        raise SystemExit(f"{' '.join(command)} failed")
    answer = json.loads(output) if output else {"verdict": "undecided", "seconds": cap}
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return capped(answer["verdict"], answer["seconds"], megabytes, cap)
