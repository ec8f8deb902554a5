"""The one exception that bad input raises, with a code that the page can translate."""

from typing import Literal, TypedDict

# Each template's fields are its error's parameters. They hold numbers, names and the user's own
# text, never English, so that the page can say the whole sentence in another language.
TEMPLATES = {
    "size-limit": "the puzzle is {width}x{height}, and the limit is {limit}x{limit} cells",
    "ink-limit": "the puzzle has {count} inks, and the limit is {limit}",
    "no-cells": "a puzzle needs at least one row and one column",
    "bad-clue": 'cannot read "{text}" as a clue',
    "bad-block": "a block's length must be at least 1, not {length}",
    "block-limit": "the clue has {count} numbers, and the limit is {limit}",
    "unknown-ink": 'the palette has no ink "{ink}"',
    "bad-ink-letter": 'each ink needs its own letter from a to z, and "{letter}" is not one',
    "bad-colour": '"{text}" is not a colour',
    "bad-cell": '"{symbol}" is not a cell: use one of {symbols}',
    "grid-height": "the grid has {found} rows, and the puzzle has {expected}",
    "grid-width": "the grid's row has {found} cells, and the puzzle is {expected} wide",
    "line-limit": "a line has from 1 to {limit} cells, not {length}",
    "bad-size": 'cannot read "{text}" as a size such as 15x10',
    "cannot-generate": "no {width}x{height} puzzle of that difficulty was found: try another size",
    "cannot-repair": "no small change was found that gives the picture a single solution",
}


class Place(TypedDict):
    """Where the trouble is: a line of the text, or a row or column of the puzzle."""

    unit: Literal["line", "row", "column"]
    number: int  # from 1


class NonogramError(ValueError):
    """Input that cannot be used. `str(error)` names the place and the cause."""

    def __init__(self, code: str, place: Place | None = None, **parameters: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.place = place
        self.parameters = {name: _excerpt(value) for name, value in parameters.items()}

    def __str__(self) -> str:
        cause = TEMPLATES[self.code].format_map(self.parameters)
        return f"{self.place['unit']} {self.place['number']}: {cause}" if self.place else cause

    def at(self, unit: Literal["line", "row", "column"], number: int) -> "NonogramError":
        """The same error with its place, for the caller that knows where it was reading."""
        return NonogramError(self.code, {"unit": unit, "number": number}, **self.parameters)


def _excerpt(value: int | str, limit: int = 80) -> int | str:
    """Keeps a message to one short, printable line, whatever the input held."""
    if isinstance(value, int):
        return value
    printable = "".join(c if c.isprintable() else " " for c in value[:limit])
    return printable + "…" if len(value) > limit else printable
