"""Blocks, clues and placements."""

from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple, TypeAlias

from nonogram._model.cell import EMPTY, Value


class Block(NamedTuple):
    length: int
    ink: Value = 1


Clue: TypeAlias = tuple[Block, ...]

# The cell at which each block of a clue starts.
Placement: TypeAlias = tuple[int, ...]


def clue_of(values: Iterable[Value]) -> Clue:
    """The clue that describes a finished line."""
    return tuple(Block(len(list(run)), ink) for ink, run in groupby(values) if ink != EMPTY)


def gap_between(block: Block, following: Block) -> int:
    """Blocks of one ink need an empty cell between them; different inks may touch."""
    return 1 if block.ink == following.ink else 0


def span(clue: Clue) -> int:
    """The fewest cells that can hold the clue."""
    return sum(block.length for block in clue) + sum(gap_between(*pair) for pair in pairwise(clue))


def paint(clue: Clue, placement: Placement, length: int) -> tuple[Value, ...]:
    """The finished line that a placement gives."""
    values = [EMPTY] * length
    for block, start in zip(clue, placement, strict=True):
        values[start : start + block.length] = [block.ink] * block.length
    return tuple(values)
