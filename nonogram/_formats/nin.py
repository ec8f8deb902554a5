"""Jakub Wilk's `.nin`: the width and the height, the rows, the columns."""

from collections.abc import Iterator

from nonogram._formats.document import Document
from nonogram._formats.sized_lists import read_sides, read_size
from nonogram._model.notation import format_clue
from nonogram._model.palette import PLAIN


def read(text: str) -> Iterator[Document]:
    draft, width, height, lines = read_size(text)
    read_sides(draft, lines, width, height)
    yield draft.document()


def write(document: Document) -> str:
    puzzle = document.puzzle
    clues = (format_clue(clue, PLAIN) for clue in puzzle.rows + puzzle.columns)
    return "\n".join([f"{puzzle.width} {puzzle.height}", *clues, ""])
