"""Solutions and saved positions, as files spell them beside the clues."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import islice
from operator import or_

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._model.cell import EMPTY, Options, anything, known_value, values_in
from nonogram._model.grid import Grid, Picture
from nonogram._model.limits import MAX_SIDE
from nonogram._model.puzzle import Puzzle, is_solution, starting_grid

_CELL = re.compile(r"\[([^\[\]]{0,64})\]|(\S)")


def split_cells(row: str) -> list[str]:
    """Each cell's symbols: one, or several in brackets where it may still be any of them."""
    return [match[1] or match[2] or "?" for match in islice(_CELL.finditer(row), MAX_SIDE + 1)]


def join_cells(row: Iterable[Options], symbols: str) -> str:
    """The reverse of `split_cells`, with the symbols indexed by value."""
    cells = ("".join(symbols[value] for value in values_in(options)) for options in row)
    return "".join("?" if c == symbols else c if len(c) == 1 else f"[{c}]" for c in cells)


def look_up_cells(
    rows: Iterable[Iterable[str]] | None, meanings: Mapping[str, Options], puzzle: Puzzle
) -> Grid | None:
    """A symbol without a meaning leaves its cell unknown."""
    unknown = anything(puzzle.ink_count)

    def options(cell: str) -> Options:
        return reduce(or_, (meanings.get(symbol, unknown) for symbol in cell or "?"))

    if rows is None:
        return None
    return tuple(
        tuple(map(options, islice(row, puzzle.width + 1)))
        for row in islice(rows, puzzle.height + 1)
    )


def with_cells(puzzle: Puzzle, goal: Grid | None, saved: Grid | None) -> Document:
    """The clues are the puzzle: a goal that breaks them is dropped. So is a blank position."""
    if saved is not None and not _fits(saved, puzzle):
        raise NonogramError("saved-size", width=puzzle.width, height=puzzle.height)
    marks = None if saved == starting_grid(puzzle) else saved
    return Document(puzzle, marks, _picture_in(goal, puzzle) if goal else None)


def _picture_in(goal: Grid, puzzle: Puzzle) -> Picture | None:
    picture = tuple(tuple(known_value(options) or EMPTY for options in row) for row in goal)
    return picture if _fits(goal, puzzle) and is_solution(picture, puzzle) else None


def _fits(grid: Grid, puzzle: Puzzle) -> bool:
    return len(grid) == puzzle.height and all(len(row) == puzzle.width for row in grid)
