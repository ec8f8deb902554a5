"""Times jobs on large puzzles against a solve: `python -m tests.benchmarks.large FOLDER BASE`.

Each is a whole process, timed by the processor, and the best of three. BASE names the puzzle in
the folder whose solve is the unit. A puzzle with "typo" in its name is searched for it.
"""

import resource
import subprocess
import sys
from pathlib import Path

RUNS = 3


def seconds(*arguments):
    def once():
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "nonogram", *map(str, arguments)]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return min(once() for _ in range(RUNS))


def jobs(folder):
    for path in sorted(folder.glob("*.non")):
        if "typo" in path.name:
            yield "solve", path
        elif path.stem.endswith("-1"):  # in one ink these are beyond line logic
            yield "hint", path, "--timeout", 1
        else:
            yield "grade", path
    for size in ("50x50", "100x100", "250x250"):
        yield "generate", size, "--seed", 1


def main(folder, base):
    unit = seconds("solve", Path(folder, base))
    print(f"{unit:5.2f} s        solve {base}")
    for job in jobs(Path(folder)):
        spent, words = seconds(*job), (getattr(word, "name", word) for word in job)
        print(f"{spent:5.2f} s {spent / unit:4.1f} x ", *words, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
