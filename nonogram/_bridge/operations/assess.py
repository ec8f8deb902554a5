"""The live verdict on a drawing. Progress carries the verdict before the grade is known."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from nonogram._bridge.report import Report
from nonogram._create.assessment import Assessment, assess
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


def run(request: AssessRequest, report: Report[AssessAnswer]) -> Task[AssessAnswer]:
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
