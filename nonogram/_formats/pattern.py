"""Game IDs of Simon Tatham's Pattern: `WxH:`, then the columns and the rows between slashes."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.draft import Draft
from nonogram._formats.text_lines import at_line, split_lines
from nonogram._model.cell import EMPTY, only
from nonogram._model.grid import Grid
from nonogram._model.limits import check_size
from nonogram._model.notation import split_clue
from nonogram._model.puzzle import Puzzle, starting_grid

_ID = re.compile(r"(?<!\d)(\d{1,18}) ?[x×] ?(\d{1,18}) ?(?:(#)|:([\d./ ]*/[^>\"]*))", re.IGNORECASE)
_LONGEST_ID = 500_000
_LONGEST_SKIP = 25


def read(text: str) -> Iterator[Document]:
    for line in split_lines(text):
        if match := _ID.search(unquote(line.content[:_LONGEST_ID])):
            with at_line(line.number):
                if match[3]:
                    raise NonogramError("pattern-seed")
                yield _read_id(int(match[1]), int(match[2]), match[4])


def _read_id(width: int, height: int, description: str) -> Document:
    check_size(width, height)
    givens = re.search(r",([a-zA-Z]+)$", description)
    texts = description[: givens.start() if givens else None].split("/")
    if len(texts) != width + height:
        raise NonogramError("clue-count", found=len(texts), expected=width + height)
    for text in texts:
        if not re.fullmatch(r"[\d. ]*", text):
            raise NonogramError("bad-clue", text=text)
    clues = list(map(split_clue, texts))
    puzzle = Draft(clues[width:], clues[:width]).puzzle()
    return Document(puzzle, _given_cells(givens[1], puzzle) if givens else None)


def _given_cells(letters: str, puzzle: Puzzle) -> Grid:
    """Each letter skips some cells (`a` none), then gives one: filled if it is a capital."""
    cells = [options for row in starting_grid(puzzle) for options in row]
    position = 0
    for letter in letters:
        skip = ord(letter.lower()) - ord("a")
        position += skip
        if skip < _LONGEST_SKIP and position < len(cells):
            cells[position] = only(1 if letter.isupper() else EMPTY)
            position += 1
    if position != len(cells):
        raise NonogramError("saved-size", width=puzzle.width, height=puzzle.height)
    return tuple(tuple(cells[at : at + puzzle.width]) for at in range(0, position, puzzle.width))


def write(document: Document) -> str:
    puzzle = document.puzzle
    clues = (".".join(str(length) for length, _ in clue) for clue in puzzle.columns + puzzle.rows)
    return f"{puzzle.width}x{puzzle.height}:{'/'.join(clues)}\n"
