"""Reads the puzzles in a file or in pasted text."""

from base64 import b64decode
from collections.abc import Sequence
from typing import TypedDict

from nonogram._formats.reading import read
from nonogram._model.data import CellsData, PuzzleData, puzzle_to_data


class ReadRequest(TypedDict):
    content: str  # the bytes, in base64
    name: str


class DocumentData(TypedDict):
    puzzle: PuzzleData
    marks: CellsData | None
    picture: CellsData | None


class ReadAnswer(TypedDict):
    documents: Sequence[DocumentData]


def run(request: ReadRequest) -> ReadAnswer:
    return {
        "documents": [
            {"puzzle": puzzle_to_data(each.puzzle), "marks": each.marks, "picture": each.picture}
            for each in read(b64decode(request["content"]), request["name"])
        ]
    }
