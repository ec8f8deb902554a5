"""Writes a puzzle in a chosen format."""

from importlib import import_module

from nonogram._errors import NonogramError
from nonogram._formats.document import Document

_MODULES = {
    "non": "non",
    "xml": "webpbn",
    "link": "link",
}
FORMATS = tuple(_MODULES)


def write(document: Document, format: str) -> str:
    """The text, with a final line end. It keeps as much of the document as the format can."""
    if format not in _MODULES:
        raise NonogramError("unknown-format", format=format, formats=", ".join(FORMATS))
    text: str = import_module(f"nonogram._formats.{_MODULES[format]}").write(document)
    return text
