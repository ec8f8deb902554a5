"""Which clue numbers the visible marks prove finished, for the lines given."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._explain.settled import settled_blocks
from nonogram._model.data import ClueData, clue_from_data
from nonogram._task import Task


class MarkedLine(TypedDict):
    clue: ClueData
    cells: Sequence[int]  # options


class SettledBlocksRequest(TypedDict):
    lines: Sequence[MarkedLine]


class SettledBlocksAnswer(TypedDict):
    # For each line, the indices of its finished blocks, or None if its clue cannot fit its marks.
    settled: Sequence[Sequence[int] | None]


def run(request: SettledBlocksRequest) -> Task[SettledBlocksAnswer]:
    settled = []
    for line in request["lines"]:
        settled.append(settled_blocks(clue_from_data(line["clue"]), line["cells"]))
        yield 1
    return {"settled": settled}
