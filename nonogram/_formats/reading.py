"""Reads puzzles from a source in any format."""

from importlib import import_module
from itertools import islice

from nonogram._errors import NonogramError
from nonogram._formats.decoding import decode, tidy
from nonogram._formats.detection import detect
from nonogram._formats.document import Document
from nonogram._formats.limits import MAX_PUZZLES, check_byte_count, check_puzzle_count


def read(source: bytes | str, name: str = "") -> list[Document]:
    """Every puzzle in the source: at least one. The file's name only settles doubtful cases."""
    check_byte_count(len(source))
    text = tidy(source if isinstance(source, str) else decode(source))
    if not text.strip():
        raise NonogramError("empty-source")
    module = import_module(f"nonogram._formats.{detect(text, name.rpartition('.')[2].lower())}")
    documents = list(islice(module.read(text), MAX_PUZZLES + 1))
    check_puzzle_count(len(documents))
    if not documents:
        raise NonogramError("no-puzzle")
    return documents
