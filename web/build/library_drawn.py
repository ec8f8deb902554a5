"""The library's own drawings, in web/library.

A source is a header, a blank line and the picture's rows. The header has the title in English and
Japanese and, for a picture in colour, one line for each ink:

    en: Cherry
    ja: さくらんぼ
    g: #2e8b3d
    r: #d62728

    ..g
    rr.

`.` is an empty cell, and `#` is a plain picture's ink.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from nonogram._errors import NonogramError
from nonogram._model.grid import Picture
from nonogram._model.notation import value_symbols
from nonogram._model.palette import PLAIN, Ink, Palette
from nonogram._model.puzzle import puzzle_of
from web.build.paths import WEB
from web.build.tools import BuildError

SOURCES = WEB / "library"
LANGUAGES = ("en", "ja")


class Drawn(NamedTuple):
    title: dict[str, str]
    palette: Palette
    picture: Picture


def read_drawn(source: Path) -> Drawn:
    header, _, body = source.read_text(encoding="utf-8").partition("\n\n")
    try:
        title, inks = read_header(header)
        palette = tuple(Ink(letter, colour) for letter, colour in inks.items()) or PLAIN
        picture = _picture(body.split(), palette)
        puzzle_of(picture, palette)  # checks the palette and the size
    except (BuildError, NonogramError) as error:
        raise BuildError(f"{source}: {error}") from None
    return Drawn(title, palette, picture)


def read_header(header: str) -> tuple[dict[str, str], dict[str, str]]:
    """The title in each language, and the other fields."""
    fields = {}
    for number, line in enumerate(header.splitlines(), 1):
        name, colon, value = line.partition(":")
        if not colon or name in fields:
            raise BuildError(f'line {number}: expected "name: value", with a new name')
        fields[name] = value.strip()
    title = {language: fields.pop(language, "") for language in LANGUAGES}
    if not all(title.values()):
        raise BuildError(f"the header needs a title for each of {', '.join(LANGUAGES)}")
    return title, fields


def _picture(rows: Sequence[str], palette: Palette) -> Picture:
    symbols = value_symbols(palette)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]) or not set(row) <= set(symbols):
            raise BuildError(f'row {number}: expected {len(rows[0])} cells out of "{symbols}"')
    return tuple(tuple(map(symbols.index, row)) for row in rows)
