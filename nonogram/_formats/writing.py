"""Writes a puzzle in a chosen format, and says what that leaves out."""

from collections.abc import Callable
from typing import get_args

from nonogram._errors import NonogramError
from nonogram._formats.document import Document, credits_of
from nonogram._formats.table import TABLE, Droppable, Held, WrittenFormat

FORMATS: tuple[WrittenFormat, ...] = get_args(WrittenFormat)

# Each part's name in a warning, and whether a document has it.
_PARTS: dict[Droppable, tuple[str, Callable[[Document], object]]] = {
    "givens": ("given cells", lambda document: document.puzzle.givens),
    "marks": ("marks", lambda document: document.marks),
    "credits": ("title and credits", lambda document: credits_of(document.puzzle)),
    "background": ("background colour", lambda document: document.background),
}


def write(document: Document, format: WrittenFormat) -> str:
    """The text, with a final line end. It keeps as much of the document as the format can."""
    if format not in FORMATS or not (writer := TABLE[format].writer):
        raise NonogramError("unknown-format", format=format, formats=", ".join(FORMATS))
    if document.puzzle.ink_count > 1 and "colour" not in TABLE[format].holds:
        raise NonogramError("cannot-hold-colour", format=format, formats=_holding("colour"))
    return writer()(document)


def dropped(document: Document, format: WrittenFormat) -> list[Droppable]:
    """What the document has and the format cannot hold."""
    held = TABLE[format].holds
    return [part for part, (_, has) in _PARTS.items() if has(document) and part not in held]


def convert(document: Document, format: WrittenFormat) -> tuple[str, list[str]]:
    """The text for a terminal or a program, and a warning for each part that it leaves out."""
    if format == "svg":  # a sheet to print must not give the answer away
        document = Document(document.puzzle, background=document.background)
    return write(document, format), [
        f"the {format} format leaves out the {_PARTS[part][0]}: use one of {_holding(part)}"
        for part in dropped(document, format)
    ]


def _holding(part: Held) -> str:
    return ", ".join(format for format in FORMATS if part in TABLE[format].holds)
