"""A puzzle as a file spells it, with inks known by name, on its way to being a document."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from string import ascii_lowercase
from typing import TypeAlias

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._model.cell import Options, Value, anything, known_value
from nonogram._model.clue import Block, Clue
from nonogram._model.grid import Grid, Picture
from nonogram._model.limits import check_ink_count, check_size
from nonogram._model.palette import PLAIN, SPARE_COLOURS, Ink, Palette
from nonogram._model.puzzle import Puzzle, blank_grid, is_solution

# (length, ink name) pairs. A bare number's ink is called "".
NamedClue: TypeAlias = list[tuple[int, str]]

BLACK = "#000000"


@dataclass
class Draft:
    rows: list[NamedClue] = field(default_factory=list)
    columns: list[NamedClue] = field(default_factory=list)
    colours: dict[str, str] = field(default_factory=dict)  # by ink name, where declared
    letters: dict[str, str] = field(default_factory=dict)  # by ink name, where the file has one
    title: str = ""
    author: str = ""
    copyright: str = ""

    def values(self) -> dict[str, Value]:
        """The inks that the clues use, declared ones first. Unused ones would only mislead."""
        used = {name for clue in (*self.rows, *self.columns) for _, name in clue}
        check_ink_count(len(used))
        declared = [name for name in self.colours if name in used]
        names = declared + sorted(used.difference(declared))
        return {name: value for value, name in enumerate(names or [""], 1)}

    def puzzle(self) -> Puzzle:
        check_size(len(self.columns), len(self.rows))
        values = self.values()

        def side(clues: list[NamedClue]) -> tuple[Clue, ...]:
            return tuple(tuple(Block(size, values[name]) for size, name in c) for c in clues)

        palette = self._palette(list(values))
        return Puzzle(
            side(self.rows), side(self.columns), palette, self.title, self.author, self.copyright
        )

    def document(self) -> Document:
        return Document(self.puzzle())

    def _palette(self, names: list[str]) -> Palette:
        known = ({"": BLACK} if "" in names else {}) | self.colours
        if len(names) == 1 and known.get(names[0], BLACK) == BLACK:
            return PLAIN
        wishes = [self.letters.get(name, name) for name in names]
        letters = _settle(wishes, ascii_lowercase)
        taken = {known.get(name) for name in names}
        spare = (colour for colour in SPARE_COLOURS if colour not in taken)
        colours = [known.get(name) or next(spare) for name in names]
        return tuple(map(Ink, letters, colours))


def _settle(wishes: Sequence[str], alphabet: Iterable[str]) -> list[str]:
    """Each wish, if it is the first for that letter, or else a letter that nobody wants."""
    free = dict.fromkeys(alphabet, True)
    granted = [wish if free.pop(wish, False) else None for wish in wishes]
    unwanted = iter(free)
    return [letter or next(unwanted) for letter in granted]


def runs_in(
    cells: Sequence[Sequence[str]], background: str
) -> tuple[list[NamedClue], list[NamedClue]]:
    """The row and column clues of a picture whose cells are ink names."""
    width = len(cells[0]) if cells else 0
    check_size(width, len(cells))
    for number, row in enumerate(cells, 1):
        if len(row) != width:
            raise NonogramError("grid-width", found=len(row), expected=width).at("row", number)

    def runs(line: Iterable[str]) -> NamedClue:
        return [(len(list(run)), name) for name, run in groupby(line) if name != background]

    return list(map(runs, cells)), list(map(runs, zip(*cells, strict=True)))


def with_cells(puzzle: Puzzle, goal: Grid | None, saved: Grid | None) -> Document:
    """The clues are the puzzle: a goal that breaks them is dropped. So is a blank position."""
    if saved is not None and not _fits(saved, puzzle):
        raise NonogramError("saved-size", width=puzzle.width, height=puzzle.height)
    marks = None if saved == blank_grid(puzzle) else saved
    picture = goal and _picture_in(goal, puzzle)
    return Document(puzzle, marks, picture or None)


def look_up_cells(
    rows: Iterable[Iterable[str]], meanings: Mapping[str, Options], puzzle: Puzzle
) -> Grid:
    """A symbol without a meaning leaves its cell unknown."""
    unknown = anything(puzzle.ink_count)
    return tuple(tuple(meanings.get(symbol, unknown) for symbol in row) for row in rows)


def _picture_in(goal: Grid, puzzle: Puzzle) -> Picture | None:
    if not _fits(goal, puzzle):
        return None
    picture = tuple(tuple(known_value(options) or 0 for options in row) for row in goal)
    return picture if is_solution(picture, puzzle) else None


def _fits(grid: Grid, puzzle: Puzzle) -> bool:
    return len(grid) == puzzle.height and all(len(row) == puzzle.width for row in grid)
