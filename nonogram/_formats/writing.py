"""Writes a puzzle in a chosen format."""

from importlib import import_module

from nonogram._errors import NonogramError
from nonogram._formats.document import Document

_MODULES = {
    "non": "non",
    "xml": "webpbn",
    "g": "olsak",
    "nin": "nin",
    "mk": "mk",
    "json": "clue_json",
    "pattern": "pattern",
    "puzzlink": "puzzlink",
    "link": "link",
    "svg": "svg",
}
FORMATS = tuple(_MODULES)
_WITHOUT_COLOUR = ("nin", "mk", "pattern", "puzzlink")


def write(document: Document, format: str) -> str:
    """The text, with a final line end. It keeps as much of the document as the format can."""
    if format not in _MODULES:
        raise NonogramError("unknown-format", format=format, formats=", ".join(FORMATS))
    if format in _WITHOUT_COLOUR and document.puzzle.ink_count > 1:
        formats = ", ".join(each for each in FORMATS if each not in _WITHOUT_COLOUR)
        raise NonogramError("cannot-hold-colour", format=format, formats=formats)
    text: str = import_module(f"nonogram._formats.{_MODULES[format]}").write(document)
    return text
