"""What the studio asks about a drawing."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from nonogram._bridge.operations import Report
from nonogram._create.assessment import Assessment, assess
from nonogram._create.edits import edits_between
from nonogram._create.repair import Goal, repair, suggest_edits
from nonogram._explain.difficulty import Difficulty
from nonogram._model.data import CellsData, InkData, cells_from_data, palette_from_data
from nonogram._task import Task


class AssessRequest(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]


class AssessAnswer(TypedDict):
    verdict: Literal["unique", "multiple", "undecided"]
    difficulty: Difficulty | None
    second: CellsData | None
    doubtful: Sequence[tuple[int, int]]  # (row, column)
    stalled: Sequence[tuple[int, int]]


def run_assess(request: AssessRequest, report: Report[AssessAnswer]) -> Task[AssessAnswer]:
    """The live verdict on a drawing. Progress carries the verdict before the grade is known."""
    found = Assessment()
    report(lambda: _describe(found))
    picture, palette = cells_from_data(request["picture"]), palette_from_data(request["palette"])
    yield from assess(picture, palette, found)
    return _describe(found)


def _describe(found: Assessment) -> AssessAnswer:
    return {
        "verdict": found.verdict,
        "difficulty": found.difficulty,
        "second": found.second,
        "doubtful": sorted(found.doubtful),
        "stalled": found.stalled,
    }


class SuggestEditsRequest(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]


class SuggestedEdit(TypedDict):
    edit: tuple[int, int, int]  # (row, column, value)
    unique: bool
    stalled: int


class SuggestEditsAnswer(TypedDict):
    suggestions: Sequence[SuggestedEdit]


def run_suggest_edits(request: SuggestEditsRequest) -> Task[SuggestEditsAnswer]:
    """The few single-cell edits that help a drawing most."""
    picture, palette = cells_from_data(request["picture"]), palette_from_data(request["palette"])
    suggestions = yield from suggest_edits(picture, palette)
    return {
        "suggestions": [
            {"edit": edit, "unique": is_unique, "stalled": stalled}
            for edit, is_unique, stalled in suggestions
        ]
    }


class RepairRequest(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]
    goal: Goal


class RepairAnswer(TypedDict):
    edits: Sequence[tuple[int, int, int]]  # (row, column, value)


def run_repair(request: RepairRequest) -> Task[RepairAnswer]:
    """The edits that give a drawing one solution, or one that line logic finds."""
    picture, palette = cells_from_data(request["picture"]), palette_from_data(request["palette"])
    repaired = yield from repair(picture, palette, request["goal"])
    return {"edits": edits_between(picture, repaired)}
