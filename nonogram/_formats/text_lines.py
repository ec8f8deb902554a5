"""Numbered lines of text, and the clues on them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from nonogram._errors import NonogramError
from nonogram._formats.draft import NamedClue
from nonogram._formats.limits import MAX_TEXT_LINES
from nonogram._model.notation import split_clue

_PADDING = " \t,;\"'\u3000\xa0"  # a spreadsheet saves an empty row as its separators
_CLUE = re.compile(r"[\W_]*(?:\d+[a-zA-Z]?(?:[\W_]+|$)){1,300}+")


class TextLine(NamedTuple):
    number: int  # from 1
    text: str

    @property
    def content(self) -> str:
        """The text in ordinary characters, without the spaces and separators around it."""
        return unicodedata.normalize("NFKC", self.text.strip().strip(_PADDING))

    def is_clue(self) -> bool:
        """Whether the line is numbers rather than words. It may still be malformed."""
        return bool(_CLUE.fullmatch(self.content))

    def clue(self) -> NamedClue:
        with at_line(self.number):
            return split_clue(self.content)


def split_lines(text: str) -> list[TextLine]:
    if text.count("\n") > MAX_TEXT_LINES:
        raise NonogramError("too-many-lines", limit=MAX_TEXT_LINES)
    parts = text.removesuffix("\n").split("\n")
    return [TextLine(number, part) for number, part in enumerate(parts, 1)]


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Gives a place to any error that has none."""
    try:
        yield
    except NonogramError as error:
        raise error if error.place else error.at("line", number) from None


def counted_clues(
    lines: Sequence[TextLine], kind: Literal["row", "column", "clue"], expected: int
) -> list[NamedClue]:
    """One side's clues, where the size tells whether a blank line is an empty clue or spacing."""
    written = [line for line in lines if line.content]
    if len(written) == expected:
        return [line.clue() for line in written]
    if len(written) > expected or len(lines) < expected:
        found = len(written) if len(written) > expected else len(lines)
        error = NonogramError(f"{kind}-count", found=found, expected=expected)
        raise error.at("line", lines[0].number) if lines else error
    if any(line.content == "0" for line in written):  # then its writer's blanks are only spacing
        error = NonogramError(f"{kind}-count", found=len(written), expected=expected)
        raise error.at("line", lines[0].number)
    if any(line.content for line in lines[expected:]):
        lines = trimmed(lines)
        if len(lines) != expected:
            raise unclear_blank(lines)
    return [line.clue() for line in lines[:expected]]


def trimmed(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Without the blank lines at either end."""
    written = [index for index, line in enumerate(lines) if line.content]
    return lines[written[0] : written[-1] + 1] if written else []


def unclear_blank(lines: Sequence[TextLine]) -> NonogramError:
    blank = next((line for line in lines if not line.content), lines[0])
    return NonogramError("unclear-blank").at("line", blank.number)
