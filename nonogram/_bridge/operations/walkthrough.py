"""A batch of the walkthrough's hints. The answer says where the next batch starts."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._explain.hints import Hint
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._task import Task


class WalkthroughRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData
    near: tuple[int, int] | None


class WalkthroughAnswer(TypedDict):
    hints: Sequence[Hint]  # at least one; a hint that is not a step ends the walkthrough
    marks: CellsData
    near: tuple[int, int] | None


def run(request: WalkthroughRequest) -> Task[WalkthroughAnswer]:
    puzzle, marks = puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"])
    walkthrough = Walkthrough(puzzle, marks, request["near"])
    hints = yield from walkthrough.advance_a_batch()
    return {"hints": hints, "marks": walkthrough.grid(), "near": walkthrough.near}
