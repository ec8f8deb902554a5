"""Verdicts, hints and grades."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from nonogram._api.puzzles import Puzzle
from nonogram._english.reasons import describe_reason
from nonogram._english.steps import describe_hint
from nonogram._explain.difficulty import Difficulty, difficulty_of
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.grid import CellValue, Grid
from nonogram._model.notation import format_picture, parse_grid, value_symbols
from nonogram._solve import solver
from nonogram._solve.outcome import Progress, Verdict
from nonogram._task import finish, within_seconds


@dataclass(frozen=True)
class Result:
    """A verdict with its evidence: one solution if unique, two if multiple, a reason if none."""

    verdict: Verdict
    solutions: list[list[str]]
    reason: str | None


@dataclass(frozen=True)
class Hint:
    """What a step proves, or which marks are wrong. Each cell is (row, column, symbol)."""

    kind: Literal["step", "mistake", "solved", "choice", "impossible"]
    cells: list[tuple[int, int, str]]
    excluded: list[tuple[int, int, str]]
    technique: str | None
    text: str


def solve(
    puzzle: Puzzle, grid: Sequence[str] | None = None, *, timeout: float | None = None
) -> Result:
    """Proves a verdict from the known cells, or is "undecided" after `timeout` seconds."""
    clues, progress = puzzle._document.puzzle, Progress()
    task = solver.solve(clues, _known(puzzle, grid), progress=progress)
    outcome = finish(within_seconds(task, timeout)) or progress.so_far()
    solutions = [format_picture(picture, clues.palette) for picture in outcome.solutions]
    reason = describe_reason(outcome.reason, clues) if outcome.reason else None
    return Result(outcome.verdict, solutions, reason)


def hint(puzzle: Puzzle, grid: Sequence[str] | None = None) -> Hint:
    """Checks the marks, and gives the easiest next step with its reason."""
    clues = puzzle._document.puzzle
    found = finish(Walkthrough(clues, _known(puzzle, grid)).advance())
    text = " ".join(describe_hint(found, clues))
    if found["kind"] != "step" and found["kind"] != "mistake":
        return Hint(found["kind"], [], [], None, text)

    def spelt(facts: Sequence[CellValue]) -> list[tuple[int, int, str]]:
        return [(row, column, value_symbols(clues.palette)[value]) for row, column, value in facts]

    technique = found["technique"] if found["kind"] == "step" else None
    return Hint(found["kind"], spelt(found["cells"]), spelt(found["excluded"]), technique, text)


def grade(puzzle: Puzzle) -> Difficulty | None:
    """The hardest reasoning that the puzzle needs, or None unless it has exactly one solution."""
    clues = puzzle._document.puzzle
    outcome = finish(solver.solve(clues))
    if outcome.verdict != "unique":
        return None
    return finish(difficulty_of(clues, outcome.solutions[0]))


def _known(puzzle: Puzzle, grid: Sequence[str] | None) -> Grid | None:
    return None if grid is None else parse_grid(grid, puzzle._document.puzzle)
