"""Bare lists of clues: `.nin`, `.mk` and `.cwd`, which start with a size, and tournament files."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.raw_puzzle import RawPuzzle
from nonogram._formats.text_lines import TextLine, at_line, counted_clues, split_lines, split_title
from nonogram._model.limits import check_size
from nonogram._model.notation import format_clue
from nonogram._model.palette import PLAIN

_TOURNAMENT_SIDE = 25


def read_nin(text: str) -> Iterator[Document]:
    """Jakub Wilk's: the width and the height, the rows, the columns."""
    raw, width, height, lines = _read_size(text)
    _read_sides(raw, lines, width, height)
    yield raw.document()


def write_nin(document: Document) -> str:
    puzzle = document.puzzle
    clues = (format_clue(clue, PLAIN) for clue in puzzle.rows + puzzle.columns)
    return "\n".join([f"{puzzle.width} {puzzle.height}", *clues, ""])


def read_mk(text: str) -> Iterator[Document]:
    """The height and the width, the rows, a `#`, the columns. `.cwd` has a blank for the `#`."""
    raw, height, width, lines = _read_size(text)
    _read_sides(raw, lines, width, height)
    yield raw.document()


def write_mk(document: Document) -> str:
    puzzle = document.puzzle
    rows, columns = ([format_clue(c, PLAIN) for c in s] for s in (puzzle.rows, puzzle.columns))
    return "\n".join([f"{puzzle.height} {puzzle.width}", *rows, "#", *columns, ""])


def read_tournament(text: str) -> Iterator[Document]:
    """Each question is `$n`, then 25 column clues and 25 row clues."""
    lines = split_lines(text)
    starts = [i for i, line in enumerate(lines) if re.fullmatch(r"\$ ?\d+", line.content)]
    for start, end in pairwise([*starts, len(lines)]):
        with at_line(lines[start].number):
            clues = counted_clues(lines[start + 1 : end], "clue", 2 * _TOURNAMENT_SIDE)
            title = f"Question {lines[start].content.lstrip('$ ')}"
            columns, rows = clues[:_TOURNAMENT_SIDE], clues[_TOURNAMENT_SIDE:]
            yield RawPuzzle(rows, columns, title=title).document()


def _read_size(text: str) -> tuple[RawPuzzle, int, int, Sequence[TextLine]]:
    """The titled puzzle, the size's two numbers as they come, and the lines below them."""
    title, lines = split_title(split_lines(text))
    lines = [line for line in lines if not line.is_comment()]
    size: list[int] = []
    for index, line in enumerate(lines):
        if line.content and not 1 <= len(line.numbers()) <= 2 - len(size):
            raise line.refuse("bad-number", text=line.content)
        size += line.numbers()
        if len(size) == 2:
            return RawPuzzle(title=title), size[0], size[1], lines[index + 1 :]
    raise NonogramError("no-puzzle")


def _read_sides(raw: RawPuzzle, lines: Sequence[TextLine], width: int, height: int) -> None:
    """Reads the rows and the columns, with a rule, a blank line or nothing between them."""
    check_size(width, height)
    with at_line(lines[0].number if lines else 1):
        if (divider := _divider(lines, width, height)) is None:
            clues = counted_clues(lines, "clue", height + width)
            raw.rows, raw.columns = clues[:height], clues[height:]
        else:
            raw.rows = counted_clues(lines[:divider], "row", height)
            raw.columns = counted_clues(lines[divider + 1 :], "column", width)


def _divider(lines: Sequence[TextLine], width: int, height: int) -> int | None:
    if rules := [index for index, line in enumerate(lines) if line.is_rule()]:
        return rules[0]
    written = [index for index, line in enumerate(lines) if line.content]
    gaps = [(count, a + 1) for count, (a, b) in enumerate(pairwise(written), 1) if b > a + 1]
    if len(written) == width + height and len(gaps) == 1 and gaps[0][0] == width:
        return gaps[0][1]  # unless the puzzle is square, its size is the wrong way round
    return None
