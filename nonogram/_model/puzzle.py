"""A puzzle: clues, a palette, credits and any cells that it gives."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nonogram._errors import NonogramError
from nonogram._model.cell import Value, anything, only
from nonogram._model.clue import Clue, clue_of, fits
from nonogram._model.grid import Cell, Grid, Line, Picture
from nonogram._model.limits import MAX_SIDE, check_size
from nonogram._model.palette import PLAIN, Palette, check_palette


class Given(NamedTuple):
    """A cell that is printed with the puzzle, and that every solution must have."""

    row: int
    column: int
    value: Value


@dataclass(frozen=True)
class Puzzle:
    """Well formed and within the limits, though perhaps impossible."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    palette: Palette = PLAIN
    title: str = ""
    author: str = ""
    copyright: str = ""
    givens: tuple[Given, ...] = ()  # kept in reading order, each cell once

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        check_palette(self.palette)
        for line in self.lines():
            try:
                check_clue(self.clue(line), self.ink_count)
            except NonogramError as error:
                raise error.at(line.axis, line.position + 1) from None
        object.__setattr__(self, "givens", _checked_givens(self))

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def ink_count(self) -> int:
        return len(self.palette)

    def lines(self) -> list[Line]:
        """The rows, then the columns."""
        rows = [Line("row", position) for position in range(self.height)]
        return rows + [Line("column", position) for position in range(self.width)]

    def clue(self, line: Line) -> Clue:
        return (self.rows if line.axis == "row" else self.columns)[line.position]

    def length(self, line: Line) -> int:
        return self.width if line.axis == "row" else self.height

    def overlong_lines(self) -> list[Line]:
        """The lines whose clues do not fit in them."""
        return [line for line in self.lines() if not fits(self.clue(line), self.length(line))]


def check_clue(clue: Clue, ink_count: int) -> None:
    if len(clue) > MAX_SIDE:
        raise NonogramError("block-limit", count=len(clue), limit=MAX_SIDE)
    for length, ink in clue:
        if length < 1:
            raise NonogramError("bad-block", length=length)
        if not 1 <= ink <= ink_count:
            raise NonogramError("unknown-ink", ink=ink)


def _checked_givens(puzzle: Puzzle) -> tuple[Given, ...]:
    values: dict[Cell, Value] = {}
    for row, column, value in puzzle.givens:
        _check_inside((row, column), puzzle.width, puzzle.height)
        if not 0 <= value <= puzzle.ink_count:
            raise NonogramError("unknown-ink", ink=value).at("row", row + 1)
        if values.setdefault((row, column), value) != value:
            raise NonogramError("given-twice", row=row + 1, column=column + 1)
    return tuple(Given(*cell, value) for cell, value in sorted(values.items()))


def _check_inside(given: Cell, width: int, height: int) -> None:
    row, column = given
    if not (0 <= row < height and 0 <= column < width):
        raise NonogramError("given-outside", row=row + 1, column=column + 1)


def puzzle_of(
    picture: Picture, palette: Palette = PLAIN, givens: Iterable[Sequence[int]] = ()
) -> Puzzle:
    """The puzzle that a picture answers. Each of `givens` starts with a row and a column."""
    rows, columns = tuple(map(clue_of, picture)), tuple(map(clue_of, zip(*picture, strict=True)))
    cells = [(row, column) for row, column, *_ in givens]
    for cell in cells:
        _check_inside(cell, len(columns), len(rows))
    return Puzzle(
        rows, columns, palette, givens=tuple(Given(r, c, picture[r][c]) for r, c in cells)
    )


def is_solution(picture: Picture, puzzle: Puzzle) -> bool:
    columns = zip(*picture, strict=True)
    return (
        tuple(map(clue_of, picture)) == puzzle.rows
        and tuple(map(clue_of, columns)) == puzzle.columns
        and all(picture[row][column] == value for row, column, value in puzzle.givens)
    )


def with_givens(grid: Grid, puzzle: Puzzle) -> Grid:
    """The grid, knowing the given cells too. A cell that disagrees is left with no option."""
    if not puzzle.givens:
        return grid
    rows = list(map(list, grid))
    for row, column, value in puzzle.givens:
        rows[row][column] &= only(value)
    return tuple(map(tuple, rows))


def starting_grid(puzzle: Puzzle) -> Grid:
    """What is known before any deduction: the given cells, and nothing of the others."""
    return with_givens(((anything(puzzle.ink_count),) * puzzle.width,) * puzzle.height, puzzle)
