"""What is known of a puzzle's solutions, kept so that each hint need not solve it again."""

from collections import deque
from functools import lru_cache

from nonogram._model.grid import Grid, Picture, agrees
from nonogram._model.puzzle import Puzzle
from nonogram._solve.outcome import Outcome
from nonogram._solve.solver import find_solution, solve
from nonogram._task import Task


class Solutions:
    """Only a shortcut: no hint may depend on which solutions happen to be known."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._known: deque[Picture] = deque(maxlen=8)
        self._outcome: Outcome | None = None

    def within(self, grid: Grid) -> Task[Picture | None]:
        """A solution that agrees with the grid, or None if there is none."""
        for picture in self._known:
            if agrees(picture, grid):
                return picture
        if self._outcome and self._outcome.verdict != "multiple":
            return None
        if found := (yield from find_solution(self.puzzle, grid)):
            self._known.appendleft(found)
        return found

    def outcome(self) -> Task[Outcome]:
        if self._outcome is None:
            known = self._known[0] if self._known else None
            self._outcome = yield from solve(self.puzzle, known=known)
            self._known.extendleft(self._outcome.solutions)
        return self._outcome


@lru_cache(maxsize=4)
def solutions_of(puzzle: Puzzle) -> Solutions:
    return Solutions(puzzle)
