"""Writes a puzzle in a chosen format."""

from typing import Literal, TypedDict

from nonogram._formats.document import Document
from nonogram._formats.writing import write
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data


class WriteRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData | None
    picture: CellsData | None
    format: Literal["non", "xml", "g", "nin", "mk", "json", "pattern", "puzzlink", "link", "svg"]


class WriteAnswer(TypedDict):
    text: str


def run(request: WriteRequest) -> WriteAnswer:
    marks, picture = (
        None if cells is None else cells_from_data(cells)
        for cells in (request["marks"], request["picture"])
    )
    document = Document(puzzle_from_data(request["puzzle"]), marks, picture)
    return {"text": write(document, request["format"])}
