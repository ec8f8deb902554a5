"""What the tutor says about a player's marks."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._explain.hints import Hint, Impossible, Mistake
from nonogram._explain.mistakes import check_marks
from nonogram._explain.settled import settled_blocks
from nonogram._explain.walkthrough import Walkthrough
from nonogram._model.data import (
    CellsData,
    ClueData,
    PuzzleData,
    cells_from_data,
    clue_from_data,
    puzzle_from_data,
)
from nonogram._task import Task


class HintRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData
    near: tuple[int, int] | None  # the last move, as (row, column)


def run_hint(request: HintRequest) -> Task[Hint]:
    """Checks the marks, and gives the easiest next step."""
    puzzle, marks = puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"])
    return Walkthrough(puzzle, marks, request["near"]).advance()


class WalkthroughRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData
    near: tuple[int, int] | None


class WalkthroughAnswer(TypedDict):
    hints: Sequence[Hint]  # at least one; a hint that is not a step ends the walkthrough
    marks: CellsData
    near: tuple[int, int] | None


def run_walkthrough(request: WalkthroughRequest) -> Task[WalkthroughAnswer]:
    """A batch of the walkthrough's hints. The answer says where the next batch starts."""
    puzzle, marks = puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"])
    walkthrough = Walkthrough(puzzle, marks, request["near"])
    hints = yield from walkthrough.advance_a_batch()
    return {"hints": hints, "marks": walkthrough.grid(), "near": walkthrough.near}


class CheckMarksRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData


def run_check_marks(request: CheckMarksRequest) -> Task[Mistake | Impossible | None]:
    """Says what is wrong with the marks, or None if some solution agrees with them all."""
    return check_marks(puzzle_from_data(request["puzzle"]), cells_from_data(request["marks"]))


class MarkedLine(TypedDict):
    clue: ClueData
    cells: Sequence[int]  # options


class SettledBlocksRequest(TypedDict):
    lines: Sequence[MarkedLine]


class SettledBlocksAnswer(TypedDict):
    # For each line, the indices of its finished blocks, or None if its clue cannot fit its marks.
    settled: Sequence[Sequence[int] | None]


def run_settled_blocks(request: SettledBlocksRequest) -> Task[SettledBlocksAnswer]:
    """Which clue numbers the visible marks prove finished, for the lines given."""
    settled = []
    for line in request["lines"]:
        settled.append(settled_blocks(clue_from_data(line["clue"]), line["cells"]))
        yield 1
    return {"settled": settled}
