"""Reads puzzles from a source in any format."""

from collections.abc import Iterator
from importlib import import_module

from nonogram._errors import NonogramError
from nonogram._formats.decoding import decode, tidy
from nonogram._formats.detection import detect, is_packed_bitmap
from nonogram._formats.document import Document
from nonogram._formats.limits import MAX_CELLS, MAX_PUZZLES, check_byte_count


def read(source: bytes | str, name: str = "") -> list[Document]:
    """Every puzzle in the source: at least one. The file's name only settles doubtful cases."""
    return list(read_each(source, name))


def read_each(source: bytes | str, name: str = "") -> Iterator[Document]:
    """Like `read`, for a caller that must pause between puzzles. A refusal may come late."""
    check_byte_count(len(source))
    module, text = _module_and_text(source, name.rpartition(".")[2].lower())
    count = cells = 0
    for document in import_module(f"nonogram._formats.{module}").read(text):
        count, cells = count + 1, cells + document.puzzle.width * document.puzzle.height
        if count > MAX_PUZZLES or cells > MAX_CELLS:
            raise NonogramError("puzzle-limit", puzzles=MAX_PUZZLES, cells=MAX_CELLS)
        yield document
    if not count:
        raise NonogramError("no-puzzle")


def _module_and_text(source: bytes | str, suffix: str) -> tuple[str, str]:
    if isinstance(source, bytes) and is_packed_bitmap(source):
        return "pbm", source.decode("latin-1")
    text = tidy(source if isinstance(source, str) else decode(source))
    if not text.strip():
        raise NonogramError("empty-source")
    return detect(text, suffix), text
