"""Clues as callers give them."""

from collections.abc import Sequence
from typing import TypeAlias

from nonogram._errors import NonogramError

# Block lengths such as [3, 2], or text such as "3 2" or "3a 2b".
GivenClue: TypeAlias = str | Sequence[int]


def clue_text(clue: GivenClue) -> str:
    if isinstance(clue, str):
        return clue
    # As text, 1.5 would be read as two blocks.
    if not isinstance(clue, Sequence) or not all(isinstance(length, int) for length in clue):
        raise NonogramError("bad-clue", text=repr(clue))
    return " ".join(map(str, clue))
