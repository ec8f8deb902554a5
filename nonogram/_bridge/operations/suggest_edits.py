"""The few single-cell edits that help a drawing most."""

from collections.abc import Sequence
from typing import TypedDict

from nonogram._create.repair import suggest_edits
from nonogram._model.data import CellsData, InkData, cells_from_data, palette_from_data
from nonogram._task import Task


class SuggestEditsRequest(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]


class SuggestedEdit(TypedDict):
    edit: tuple[int, int, int]  # (row, column, value)
    unique: bool
    stalled: int


class SuggestEditsAnswer(TypedDict):
    suggestions: Sequence[SuggestedEdit]


def run(request: SuggestEditsRequest) -> Task[SuggestEditsAnswer]:
    picture, palette = cells_from_data(request["picture"]), palette_from_data(request["palette"])
    suggestions = yield from suggest_edits(picture, palette)
    return {
        "suggestions": [
            {"edit": edit, "unique": is_unique, "stalled": stalled}
            for edit, is_unique, stalled in suggestions
        ]
    }
