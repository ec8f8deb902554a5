"""How often a planted typo's line is named: `python -m tests.benchmarks.typos FOLDER [TRIALS]`.

Each line-solvable puzzle in the folder gets TRIALS typos of each kind. A typo that leaves the
puzzle with a solution cannot be noticed, and is counted apart. Of two typos, either counts.
"""

import random
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from nonogram._formats.reading import read
from nonogram._solve.solver import find_solution, solve_by_lines
from nonogram._task import finish
from nonogram._typos.corrections import corrected
from nonogram._typos.finding import find_typos
from tests.typos.planting import KINDS, plant, plant_two

TWO = "two at once"


def line_solvable_puzzles(folder):
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".non", ".xml", ".nonpack"):
            for document in read(path.read_bytes(), path.name):
                grid = finish(solve_by_lines(document.puzzle))
                if grid and all(options.bit_count() == 1 for row in grid for options in row):
                    yield document.puzzle


def trial(puzzle, typed, lines, tally):
    """Adds the trial to the tally, and gives the CPU seconds that the search took."""
    start = time.process_time()
    suspects = finish(find_typos(typed))
    seconds = time.process_time() - start
    ranks = [rank for rank, suspect in enumerate(suspects) if suspect.line in lines]
    offered = [corrected(typed, c) for suspect in suspects[:3] for c in suspect.corrections]
    tally.update(trials=1, first=0 in ranks, three=min(ranks, default=3) < 3)
    tally.update(restored=puzzle in offered)
    return seconds


def main(folder, trials=20):
    chance, tallies, times = random.Random(1), defaultdict(Counter), []
    for puzzle in line_solvable_puzzles(Path(folder)):
        for kind in (*KINDS, TWO) * int(trials):
            if planted := plant_two(puzzle, chance) if kind == TWO else plant(puzzle, kind, chance):
                if finish(find_solution(planted[0])):
                    tallies[kind]["unnoticeable"] += 1
                else:
                    times.append(trial(puzzle, *planted, tallies[kind]))
    two = tallies.pop(TWO)
    tallies |= {"any one": sum(tallies.values(), Counter()), TWO: two}
    print(f"{'typo':14} trials  named first  in first three  exact fix offered  still solvable")
    for kind, tally in tallies.items():
        first, three, fix = (
            tally[k] / (tally["trials"] or 1) for k in ("first", "three", "restored")
        )
        print(
            f"{kind:14} {tally['trials']:6} {first:12.1%} {three:15.1%} {fix:18.1%}"
            f" {tally['unnoticeable']:15}"
        )
    times.sort()
    print(f"CPU seconds a search: median {times[len(times) // 2]:.3f}, longest {times[-1]:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
