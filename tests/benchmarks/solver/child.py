"""Times the ladder or CaDiCaL on the puzzle that `measuring` sends to stdin."""

import json
import sys
import time

from nonogram._model.data import puzzle_from_data
from nonogram._model.puzzle import starting_grid


def ladder():
    from nonogram._solve.solver import solve
    from nonogram._task import finish

    return lambda puzzle: finish(solve(puzzle)).verdict


def cadical():
    from tests.cadical import solutions

    verdicts = ("none", "unique", "multiple")

    def verdict_of(puzzle):
        grid = starting_grid(puzzle) if puzzle.givens else None
        return verdicts[len(solutions(puzzle.rows, puzzle.columns, grid))]

    return verdict_of


if __name__ == "__main__":
    verdict_of = {"ladder": ladder, "cadical": cadical}[sys.argv[1]]()
    puzzle = puzzle_from_data(json.load(sys.stdin))
    began = time.process_time()
    print(json.dumps({"verdict": verdict_of(puzzle), "seconds": time.process_time() - began}))
