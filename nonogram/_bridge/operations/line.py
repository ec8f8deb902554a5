"""Packs one line both ways, and says what it proves."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._line.analysis import analyse
from nonogram._line.packing import Packing
from nonogram._model.data import ClueData, clue_from_data


class LineRequest(TypedDict):
    clue: ClueData
    cells: Sequence[int]
    most_tries: int  # how much of each trace to send


class TryData(TypedDict):
    block: int
    start: int
    broke: int | None
    cell: int | None


class PackingData(TypedDict):
    starts: Sequence[int] | None
    trace: Sequence[TryData]
    try_count: int
    overrun: int | None


class LineAnswer(TypedDict):
    left: PackingData
    right: PackingData
    overlap: Sequence[int] | None
    forced: Sequence[int] | None


def run(request: LineRequest) -> LineAnswer:
    left, right, overlap, forced = analyse(clue_from_data(request["clue"]), request["cells"])
    return {
        "left": _packing_data(left, request["most_tries"]),
        "right": _packing_data(right, request["most_tries"]),
        "overlap": overlap,
        "forced": forced,
    }


def _packing_data(packing: Packing, most_tries: int) -> PackingData:
    return {
        "starts": packing.starts,
        "trace": [
            {"block": block, "start": start, "broke": broke, "cell": cell}
            for block, start, broke, cell in packing.trace[:most_tries]
        ],
        "try_count": len(packing.trace),
        "overrun": packing.overrun,
    }
