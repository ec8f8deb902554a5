"""What a file or a link holds, and the cells that files spell beside the clues."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from functools import cache, reduce
from itertools import islice
from operator import or_
from typing import Literal, NamedTuple, TypeAlias

from nonogram._errors import NonogramError, printable
from nonogram._formats.limits import MAX_PUZZLES
from nonogram._language import later, t
from nonogram._model.cell import EMPTY, Options, anything, known_value, values_in
from nonogram._model.grid import Grid, Picture, grid_of
from nonogram._model.limits import MAX_SIDE
from nonogram._model.mosaic import TileLayout, parse_layout, tiles_fit
from nonogram._model.puzzle import Given, Puzzle, is_solution, starting_grid, with_givens

_CELL = re.compile(r"\[([^\[\]]{0,64})\]|(\S)")


Layout: TypeAlias = Literal[
    "plain", "numbered", "counted", "several", "inks", "backwards", "paper", "stacked", "picture"
]
NoteCode: TypeAlias = Literal[
    "rows-first",
    "swapped",
    "blanks-dropped",
    "blanks-kept",
    "parted-by-totals",
    "no-solution",
    "rivals",
    "taken-as-rows",
    "no-match",
    "left-out",
    "skipped",
    "wrong-solution",
    "guessed-encoding",
]
LAYOUTS: dict[Layout, str] = {
    "plain": later("read as plain lists, {width} by {height}"),
    "numbered": later("read as numbered lists, {width} by {height}"),
    "counted": later("read as lists with a count before each clue, {width} by {height}"),
    "several": later("read as lists with several clues a line, {width} by {height}"),
    "inks": later("read as lists with an ink beside each length, {width} by {height}"),
    "backwards": later("read as lists of which one runs backwards, {width} by {height}"),
    "paper": later("read as clues round a grid, {width} by {height}"),
    "stacked": later("read as columns that run downwards above the rows, {width} by {height}"),
    "picture": later("read as a picture, {width} by {height}"),
}
_NOTES: dict[NoteCode | Layout, str] = {
    "rows-first": later(
        "the lists have no headings, so the first was taken as the rows."
        ' If that transposes the picture, put "columns" and "rows" above them'
    ),
    "parted-by-totals": later("nothing marks where the lists part, so their totals decided"),
    "swapped": later("the first list was taken as the columns"),
    "blanks-dropped": later(
        "blanks at the ends of its lists were taken for spacing. If they are empty clues, write 0"
    ),
    "blanks-kept": later("blanks at the ends of its lists were taken for empty clues"),
    "no-solution": later(
        "read this way it has no solution: there may be a typo, or another layout"
    ),
    "rivals": later("it also has a solution in another layout, so check that this one is meant"),
    "taken-as-rows": later(
        '"{text}" could mean either side, and was read as the rows.'
        ' If that transposes the picture, call the lists "rows" and "columns"'
    ),
    "no-match": later(
        "read as {text}, the clues do not add up or do not fit: a line may be missing or wrong"
    ),
    "left-out": later('"{text}" is in a form that cannot be read, and was left out'),
    "skipped": later("triddlers, and triangles in XML, cannot be read and were left out: {text}"),
    "wrong-solution": later("its solution does not match its clues, and was left out"),
    "guessed-encoding": later(
        "it is not UTF-8, so it was read as {text}, which is a guess."
        " If its letters are garbled, name another with --encoding (in Python, encoding=)"
    ),
}
_EITHER_WAY_ROUND = ("parted-by-totals", "blanks-dropped", "blanks-kept")


class Note(NamedTuple):
    """What a reader had to assume or pass over, which its user must be told."""

    code: NoteCode | Layout
    text: str  # for a layout, the size

    def __str__(self) -> str:
        if self.code in LAYOUTS:
            width, height = self.text.split("x")
            return t(LAYOUTS[self.code], width=width, height=height)
        return t(_NOTES[self.code], text=printable(self.text))


class Document(NamedTuple):
    puzzle: Puzzle
    marks: Grid | None = None  # a saved position
    picture: Picture | None = None  # a solution, though perhaps not the only one
    background: str = ""  # "#rrggbb", where the file has one that is not white
    notes: tuple[Note, ...] = ()
    set_title: str = ""  # of the set that it came in
    tile_layout: TileLayout = ()  # of that set, if it is a mosaic
    others: tuple["Document", ...] = ()  # readings of a guessed layout, by falling likelihood

    @property
    def layout(self) -> Layout | None:
        """What it was read as, if that was a guess."""
        return next((note.code for note in self.notes if note.code in LAYOUTS), None)

    def read_as(self, layout: Layout | None) -> "Document":
        size = f"{self.puzzle.width}x{self.puzzle.height}"
        return self._replace(notes=(Note(layout, size), *self.notes)) if layout else self

    def as_guess(self) -> "Document":
        """For lists that are not under their names, even plain ones are a guess."""
        return self if self.layout else self.read_as("plain")

    def transposed(self) -> "Document":
        """Only the clues and the credits."""
        puzzle = self.puzzle._replace(rows=self.puzzle.columns, columns=self.puzzle.rows, givens=())
        kept = (note for note in self.notes if note.code in _EITHER_WAY_ROUND)
        swapped = Document(puzzle, notes=(Note("swapped", ""), *kept), set_title=self.set_title)
        return swapped.read_as(self.layout or "plain")

    def noting(self, *notes: Note) -> "Document":
        return self._replace(notes=self.notes + notes)

    def grids(self) -> tuple[Grid | None, Grid | None, Grid | None]:
        """The given cells, the solution and the marks, where it has them."""
        givens = starting_grid(self.puzzle) if self.puzzle.givens else None
        return givens, grid_of(self.picture) if self.picture else None, self.marks


def set_title_of(documents: Iterable[Document]) -> str:
    """The title of the set, if they all came in one."""
    titles = {document.set_title for document in documents}
    return titles.pop() if len(titles) == 1 else ""


def in_set(title: str, documents: Iterable[Document]) -> Iterator[Document]:
    return (document._replace(set_title=title) for document in documents)


def layout_of(documents: Sequence[Document]) -> TileLayout:
    """The mosaic's layout, if they are all of its tiles and nothing else."""
    layout = documents[0].tile_layout if documents else ()
    is_shared = layout and all(document.tile_layout == layout for document in documents)
    return layout if is_shared and tiles_fit([each.puzzle for each in documents], layout) else ()


def laid_out(text: object, documents: Iterable[Document]) -> Iterable[Document]:
    """With the layout that their file spells, if any. One that they do not fit costs no puzzle."""
    if not text:
        return documents
    tiles = list(islice(documents, MAX_PUZZLES + 1))
    if layout := parse_layout(str(text), [tile.puzzle for tile in tiles]):
        return [tile._replace(tile_layout=layout) for tile in tiles]
    return [tile.noting(Note("left-out", "layout")) for tile in tiles]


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

    @cache
    def options(cell: str) -> Options:
        return reduce(or_, (meanings.get(symbol, unknown) for symbol in cell or "?"))

    if rows is None:
        return None
    return tuple(
        tuple(map(options, islice(row, puzzle.width + 1)))
        for row in islice(rows, puzzle.height + 1)
    )


def giving_cells(
    puzzle: Puzzle, rows: Iterable[Iterable[str]], meanings: Mapping[str, Options]
) -> Puzzle:
    """The puzzle with these given cells. Passing over a slip would make it another puzzle."""
    cells = [list(islice(row, puzzle.width + 1)) for row in islice(rows, puzzle.height + 1)]
    if not _fits(cells, puzzle):
        raise NonogramError("givens-size", width=puzzle.width, height=puzzle.height)
    givens = []
    for row, symbols in enumerate(cells):
        for column, symbol in enumerate(symbols):
            if (value := known_value(meanings.get(symbol, 0))) is not None:
                givens.append(Given(row, column, value))
            elif symbol != "?":
                usual = " ".join([*filter(None, meanings), "?"])
                raise NonogramError("bad-cell", symbol=symbol, symbols=usual).at("row", row + 1)
    return puzzle._replace(givens=tuple(givens))


def with_cells(puzzle: Puzzle, goal: Grid | None, saved: Grid | None) -> Document:
    """The clues are the puzzle: a goal that breaks them is dropped, with a note."""
    if saved is not None and not _fits(saved, puzzle):
        raise NonogramError("saved-size", width=puzzle.width, height=puzzle.height)
    is_blank = saved is None or with_givens(saved, puzzle) == starting_grid(puzzle)
    picture = _picture_in(goal, puzzle) if goal else None
    document = Document(puzzle, None if is_blank else saved, picture)
    # Some programs write a blank grid for a solution that they do not know.
    is_wrong = goal and not picture and any(map(known_value, set().union(*goal)))
    return document.noting(Note("wrong-solution", "")) if is_wrong else document


def _picture_in(goal: Grid, puzzle: Puzzle) -> Picture | None:
    values = {options: known_value(options) or EMPTY for options in set().union(*goal)}
    picture = tuple(tuple(map(values.__getitem__, row)) for row in goal)
    return picture if _fits(goal, puzzle) and is_solution(picture, puzzle) else None


def _fits(grid: Sequence[Sized], puzzle: Puzzle) -> bool:
    return len(grid) == puzzle.height and all(len(row) == puzzle.width for row in grid)


def credits_of(puzzle: Puzzle) -> dict[str, str]:
    """Those that the puzzle has."""
    texts = {"title": puzzle.title, "author": puzzle.author, "copyright": puzzle.copyright}
    return {key: text for key, text in texts.items() if text}
