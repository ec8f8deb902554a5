"""Says what is wrong with the marks, or None if some solution agrees with them all."""

from typing import TypedDict

from nonogram._explain.hints import Impossible, Mistake
from nonogram._explain.mistakes import check_marks
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._task import Task


class CheckMarksRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData


def run(request: CheckMarksRequest) -> Task[Mistake | Impossible | None]:
    return check_marks(puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"]))
