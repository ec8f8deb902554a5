"""The computer tournaments' question files: `$n`, then 25 column clues and 25 row clues."""

import re
from collections.abc import Iterator
from itertools import pairwise

from nonogram._formats.document import Document
from nonogram._formats.draft import Draft
from nonogram._formats.text_lines import at_line, counted_clues, split_lines

_SIDE = 25


def read(text: str) -> Iterator[Document]:
    lines = split_lines(text)
    starts = [i for i, line in enumerate(lines) if re.fullmatch(r"\$ ?\d+", line.content)]
    for start, end in pairwise([*starts, len(lines)]):
        with at_line(lines[start].number):
            clues = counted_clues(lines[start + 1 : end], "clue", 2 * _SIDE)
            title = f"Question {lines[start].content.lstrip('$ ')}"
            yield Draft(clues[_SIDE:], clues[:_SIDE], title=title).document()
