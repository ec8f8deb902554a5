"""Solves a puzzle, from a blank grid or from the cells given."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._bridge.report import Report
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._solve.ladder import solve
from nonogram._solve.outcome import Phase, Progress, Reason, Verdict
from nonogram._task import Task


class SolveRequest(TypedDict):
    puzzle: PuzzleData
    grid: CellsData | None


class SolveAnswer(TypedDict):
    verdict: Verdict
    solutions: Sequence[CellsData]
    reason: Reason | None
    proved: CellsData | None


class SolveProgress(TypedDict):
    phase: Phase
    proved: CellsData | None
    odds: Sequence[Sequence[tuple[int, int]]] | None  # each cell's likeliest ink, and its per cent
    solution: CellsData | None


def run(request: SolveRequest, report: Report[SolveProgress]) -> Task[SolveAnswer]:
    puzzle = puzzle_from_data(request["puzzle"])
    grid = None if request["grid"] is None else cells_from_data(request["grid"])
    progress = Progress()
    report(lambda: _describe(progress))
    outcome = yield from solve(puzzle, grid, progress=progress)
    return {
        "verdict": outcome.verdict,
        "solutions": outcome.solutions,
        "reason": outcome.reason,
        "proved": outcome.proved,
    }


def _describe(progress: Progress) -> SolveProgress:
    odds = None if progress.solution else progress.odds()  # a solution is shown in their place
    return {
        "phase": progress.phase,
        "proved": progress.proved(),
        "odds": None if odds is None else [_in_per_cent(row) for row in odds],
        "solution": progress.solution,
    }


def _in_per_cent(row: Sequence[tuple[int, float]]) -> list[tuple[int, int]]:
    return [(ink, round(100 * chance)) for ink, chance in row]
