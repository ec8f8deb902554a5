"""Reads the puzzles in a file or in pasted text."""

from base64 import b64decode
from collections.abc import Sequence
from typing import TypedDict

from nonogram._formats.reading import read_each
from nonogram._model.data import CellsData, PuzzleData, puzzle_to_data
from nonogram._task import Task


class ReadRequest(TypedDict):
    content: str  # the bytes, in base64
    name: str


class DocumentData(TypedDict):
    puzzle: PuzzleData
    marks: CellsData | None
    picture: CellsData | None


class ReadAnswer(TypedDict):
    documents: Sequence[DocumentData]


def run(request: ReadRequest) -> Task[ReadAnswer]:
    documents: list[DocumentData] = []
    for each in read_each(b64decode(request["content"]), request["name"]):
        puzzle = each.puzzle
        documents.append(
            {"puzzle": puzzle_to_data(puzzle), "marks": each.marks, "picture": each.picture}
        )
        yield puzzle.width + puzzle.height
    return {"documents": documents}
