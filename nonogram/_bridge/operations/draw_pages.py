"""Draws a puzzle for paper, with its marks or its picture."""

from typing import TypedDict

from nonogram._formats.document import Document
from nonogram._formats.pages import Pages, draw_pages
from nonogram._model.data import CellsData, PuzzleData, cells_from_data, puzzle_from_data
from nonogram._task import Task


class DrawPagesRequest(TypedDict):
    puzzle: PuzzleData
    marks: CellsData | None
    picture: CellsData | None
    split: bool


def run(request: DrawPagesRequest) -> Task[Pages]:
    marks, picture = (
        None if cells is None else cells_from_data(cells)
        for cells in (request["marks"], request["picture"])
    )
    document = Document(puzzle_from_data(request["puzzle"]), marks, picture)
    return (yield from draw_pages(document, request["split"]))
