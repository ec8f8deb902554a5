"""`.mk`: the height and the width, the rows, a `#`, the columns."""

from collections.abc import Iterator

from nonogram._formats.document import Document
from nonogram._formats.sized_lists import read_sides, read_size
from nonogram._model.notation import format_clue
from nonogram._model.palette import PLAIN


def read(text: str) -> Iterator[Document]:
    """Reads `.cwd` too, which has a line for each number and a blank line for the `#`."""
    draft, height, width, lines = read_size(text)
    read_sides(draft, lines, width, height)
    yield draft.document()


def write(document: Document) -> str:
    puzzle = document.puzzle
    rows, columns = ([format_clue(c, PLAIN) for c in s] for s in (puzzle.rows, puzzle.columns))
    return "\n".join([f"{puzzle.height} {puzzle.width}", *rows, "#", *columns, ""])
