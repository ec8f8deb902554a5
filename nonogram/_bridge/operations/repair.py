"""The edits that give a drawing one solution, or one that line logic finds."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._create.edits import edits_between
from nonogram._create.repair import Goal, repair
from nonogram._model.data import CellsData, InkData, cells_from_data, palette_from_data
from nonogram._task import Task


class RepairRequest(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]
    goal: Goal


class RepairAnswer(TypedDict):
    edits: Sequence[tuple[int, int, int]]  # (row, column, value)


def run(request: RepairRequest) -> Task[RepairAnswer]:
    picture, palette = cells_from_data(request["picture"]), palette_from_data(request["palette"])
    repaired = yield from repair(picture, palette, request["goal"])
    return {"edits": edits_between(picture, repaired)}
