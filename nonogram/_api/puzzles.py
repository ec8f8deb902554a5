"""Puzzles, and the ways to get one."""

from collections.abc import Iterable
from typing import Literal, get_args

from nonogram._api.clues import GivenClue, clue_text
from nonogram._create import generator
from nonogram._errors import NonogramError
from nonogram._explain.difficulty import Difficulty
from nonogram._formats import reading, writing
from nonogram._formats.document import Document
from nonogram._formats.table import WrittenFormat
from nonogram._model import puzzle as model
from nonogram._model.clue import Block, Clue
from nonogram._model.notation import format_clue, split_clue
from nonogram._model.palette import spare_palette
from nonogram._task import finish


class Puzzle:
    """Row clues from the top and column clues from the left. Immutable, and perhaps impossible."""

    __slots__ = ("_document",)

    def __init__(
        self, rows: Iterable[GivenClue], columns: Iterable[GivenClue], *, title: str = ""
    ) -> None:
        sides = _split("row", rows), _split("column", columns)
        used = {letter for side in sides for clue in side for _, letter in clue}
        letters = "".join(sorted(used)) or "a"
        row_clues, column_clues = (
            tuple(tuple(Block(n, letters.index(ink) + 1) for n, ink in clue) for clue in side)
            for side in sides
        )
        puzzle = model.Puzzle(row_clues, column_clues, spare_palette(letters), title)
        self._document = Document(puzzle)

    @property
    def width(self) -> int:
        return self._document.puzzle.width

    @property
    def height(self) -> int:
        return self._document.puzzle.height

    @property
    def title(self) -> str:
        return self._document.puzzle.title

    @property
    def rows(self) -> tuple[str, ...]:
        """Each clue as text, such as "3 2" or "3a 2b". An empty line is "0"."""
        return self._texts(self._document.puzzle.rows)

    @property
    def columns(self) -> tuple[str, ...]:
        return self._texts(self._document.puzzle.columns)

    def _texts(self, clues: Iterable[Clue]) -> tuple[str, ...]:
        return tuple(format_clue(clue, self._document.puzzle.palette) for clue in clues)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._document.puzzle == other._document.puzzle

    def __hash__(self) -> int:
        return hash(self._document.puzzle)

    def __repr__(self) -> str:
        return f"Puzzle({list(self.rows)}, {list(self.columns)}, title={self.title!r})"


def read(data: str | bytes) -> list[Puzzle]:
    """Every puzzle in a file's content, a link or a game ID. There is at least one."""
    return list(map(_holding, reading.read(data)))


def write(puzzle: Puzzle, format: WrittenFormat = "non") -> str:
    """The puzzle in one of the formats of `nonogram convert`."""
    document = puzzle._document
    # A sheet to print must not give the answer away.
    return writing.write(Document(document.puzzle) if format == "svg" else document, format)


def generate(width: int, height: int, *, difficulty: Difficulty = "medium", seed: int) -> Puzzle:
    """A puzzle with one solution and of exactly that difficulty, the same for the same seed."""
    if difficulty not in get_args(Difficulty):
        raise ValueError(f"difficulty must be one of {get_args(Difficulty)}, not {difficulty!r}")
    picture = finish(generator.generate(width, height, difficulty, seed))
    return _holding(Document(model.puzzle_of(picture)))


def _holding(document: Document) -> Puzzle:
    puzzle = Puzzle.__new__(Puzzle)
    puzzle._document = document
    return puzzle


def _split(
    axis: Literal["row", "column"], clues: Iterable[GivenClue]
) -> list[list[tuple[int, str]]]:
    """Each clue as (length, letter) pairs, where a bare number takes ink `a`."""
    side = []
    for number, clue in enumerate(clues, 1):
        try:
            side.append([(length, letter or "a") for length, letter in split_clue(clue_text(clue))])
        except NonogramError as error:
            raise error.at(axis, number) from None
    return side
