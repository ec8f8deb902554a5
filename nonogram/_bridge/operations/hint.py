"""Checks the marks, and gives the easiest next step."""

from typing import TypedDict

from nonogram._explain.hints import Hint
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._task import Task


class HintRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData
    near: tuple[int, int] | None  # the last move, as (row, column)


def run(request: HintRequest) -> Task[Hint]:
    puzzle, marks = puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"])
    return Walkthrough(puzzle, marks, request["near"]).advance()
