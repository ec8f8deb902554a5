"""The library: reads the pictures in web/library, proves each one unique and grades it.

A source is a header, a blank line and the picture's rows. The header has the title in English and
Japanese and, for a picture in colour, one line for each ink:

    en: Cherry
    ja: さくらんぼ
    g: #2e8b3d
    r: #d62728

    ..g
    rr.

`.` is an empty cell, and `#` is a plain picture's ink. The file's name is the picture's id.
"""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict

from nonogram._errors import NonogramError
from nonogram._explain.difficulty import Difficulty, difficulty_of
from nonogram._model.data import InkData, palette_to_data
from nonogram._model.grid import Picture
from nonogram._model.notation import value_symbols
from nonogram._model.palette import PLAIN, Ink, Palette
from nonogram._model.puzzle import puzzle_of
from nonogram._solve.solver import solve
from nonogram._task import finish

SOURCES = Path(__file__).parent.parent / "library"
LANGUAGES = ("en", "ja")
GRADES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


class LibraryError(Exception):
    """A source that does not make a fair puzzle."""


class Entry(TypedDict):
    id: str
    title: dict[str, str]
    difficulty: Difficulty
    palette: list[InkData]
    picture: list[str]


def write_library(destination: Path) -> None:
    """Writes the library as the JSON that the page imports."""
    entries = read_library(SOURCES.glob("*.txt"))
    destination.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    destination.write_text(text, encoding="utf-8")


def read_library(sources: Iterable[Path]) -> list[Entry]:
    """The proved and graded pictures: the smallest first, and the easiest first within a size."""
    entries = []
    for source in sources:
        try:
            entries.append(_entry(source))
        except (LibraryError, NonogramError) as error:
            raise LibraryError(f"{source}: {error}") from None
    return sorted(entries, key=_order)


def _order(entry: Entry) -> tuple[int, int, str]:
    return sum(map(len, entry["picture"])), GRADES.index(entry["difficulty"]), entry["id"]


def _entry(source: Path) -> Entry:
    header, _, body = source.read_text(encoding="utf-8").partition("\n\n")
    fields = _fields(header)
    title = {language: fields.pop(language, "") for language in LANGUAGES}
    if not all(title.values()):
        raise LibraryError(f"the header needs a title for each of {', '.join(LANGUAGES)}")
    palette = tuple(Ink(letter, colour) for letter, colour in fields.items()) or PLAIN
    rows = body.split()
    return {
        "id": source.stem,
        "title": title,
        "difficulty": _grade(_picture(rows, palette), palette),
        "palette": palette_to_data(palette),
        "picture": rows,
    }


def _fields(header: str) -> dict[str, str]:
    fields = {}
    for number, line in enumerate(header.splitlines(), 1):
        name, colon, value = line.partition(":")
        if not colon or name in fields:
            raise LibraryError(f'line {number}: expected "name: value", with a new name')
        fields[name] = value.strip()
    return fields


def _picture(rows: Sequence[str], palette: Palette) -> Picture:
    symbols = value_symbols(palette)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or not set(row) <= set(symbols):
            raise LibraryError(f'row {number}: expected {len(rows[0])} cells out of "{symbols}"')
    return tuple(tuple(map(symbols.index, row)) for row in rows)


def _grade(picture: Picture, palette: Palette) -> Difficulty:
    puzzle = puzzle_of(picture, palette)
    outcome = finish(solve(puzzle, known=picture))
    if outcome.verdict != "unique":
        row, column = _first_difference(*outcome.solutions)
        raise LibraryError(f"a second solution differs at row {row}, column {column}")
    difficulty = finish(difficulty_of(puzzle, picture))
    if difficulty not in GRADES:
        raise LibraryError(f"it is {difficulty}, and the library goes up to {GRADES[-1]}")
    return difficulty


def _first_difference(first: Picture, second: Picture) -> tuple[int, int]:
    """Its row and column, counted from 1."""
    return next(
        (row + 1, column + 1)
        for row, values in enumerate(first)
        for column, value in enumerate(values)
        if value != second[row][column]
    )
