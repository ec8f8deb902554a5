"""A puzzle: clues, a palette and credits."""

from dataclasses import dataclass

from nonogram._errors import NonogramError
from nonogram._model.cell import anything
from nonogram._model.clue import Clue, clue_of
from nonogram._model.grid import Grid, Line, Picture
from nonogram._model.limits import MAX_SIDE, check_size
from nonogram._model.palette import PLAIN, Palette, check_palette


@dataclass(frozen=True)
class Puzzle:
    """Well formed and within the limits, though perhaps impossible."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    palette: Palette = PLAIN
    title: str = ""
    author: str = ""
    copyright: str = ""

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        check_palette(self.palette)
        for line in self.lines():
            try:
                check_clue(self.clue(line), self.ink_count)
            except NonogramError as error:
                raise error.at(line.axis, line.position + 1) from None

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


def check_clue(clue: Clue, ink_count: int) -> None:
    if len(clue) > MAX_SIDE:
        raise NonogramError("block-limit", count=len(clue), limit=MAX_SIDE)
    for length, ink in clue:
        if length < 1:
            raise NonogramError("bad-block", length=length)
        if not 1 <= ink <= ink_count:
            raise NonogramError("unknown-ink", ink=ink)


def puzzle_of(picture: Picture, palette: Palette = PLAIN) -> Puzzle:
    """The puzzle that a picture answers."""
    columns = zip(*picture, strict=True)
    return Puzzle(tuple(map(clue_of, picture)), tuple(map(clue_of, columns)), palette)


def is_solution(picture: Picture, puzzle: Puzzle) -> bool:
    columns = zip(*picture, strict=True)
    return (
        tuple(map(clue_of, picture)) == puzzle.rows
        and tuple(map(clue_of, columns)) == puzzle.columns
    )


def blank_grid(puzzle: Puzzle) -> Grid:
    return ((anything(puzzle.ink_count),) * puzzle.width,) * puzzle.height
