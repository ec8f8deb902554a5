"""Puzzles in files, in pasted text and on paper."""

from base64 import b64decode
from collections.abc import Sequence
from typing import TypedDict

from nonogram._formats.document import Document
from nonogram._formats.pages import Pages, draw_pages
from nonogram._formats.reading import read_each
from nonogram._formats.table import TABLE, Droppable, WrittenFormat
from nonogram._formats.writing import dropped, write
from nonogram._model.data import (
    CellsData,
    PuzzleData,
    cells_from_data,
    puzzle_from_data,
    puzzle_to_data,
)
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


def run_read(request: ReadRequest) -> Task[ReadAnswer]:
    """Reads the puzzles in a file or in pasted text."""
    documents: list[DocumentData] = []
    for each in read_each(b64decode(request["content"]), request["name"]):
        puzzle = each.puzzle
        documents.append(
            {"puzzle": puzzle_to_data(puzzle), "marks": each.marks, "picture": each.picture}
        )
        yield puzzle.width + puzzle.height
    return {"documents": documents}


class WriteRequest(DocumentData):
    format: WrittenFormat


class WriteAnswer(TypedDict):
    text: str
    suffix: str  # for a file of it
    dropped: Sequence[Droppable]  # what the format cannot hold


def run_write(request: WriteRequest) -> WriteAnswer:
    """Writes a puzzle in a chosen format."""
    document, format = _document_from(request), request["format"]
    text, suffix = write(document, format), TABLE[format].suffix or format
    return {"text": text, "suffix": suffix, "dropped": dropped(document, format)}


class DrawPagesRequest(DocumentData):
    split: bool


def run_draw_pages(request: DrawPagesRequest) -> Task[Pages]:
    """Draws a puzzle for paper, with its marks or its picture."""
    return draw_pages(_document_from(request), request["split"])


def _document_from(data: DocumentData) -> Document:
    marks, picture = (
        None if cells is None else cells_from_data(cells)
        for cells in (data["marks"], data["picture"])
    )
    return Document(puzzle_from_data(data["puzzle"]), marks, picture)
