"""The overlap of the two packings, and one line examined every way, as the line lab shows it."""

from collections.abc import Sequence
from typing import NamedTuple

from nonogram._line.exact import solve_cells
from nonogram._line.packing import Packing, pack_left, pack_right
from nonogram._model.cell import EMPTY, Options, only
from nonogram._model.clue import Clue, Placement


def overlap(
    clue: Clue, cells: Sequence[Options], leftmost: Placement, rightmost: Placement
) -> tuple[Options, ...]:
    """A cell that the *same* block covers in both is filled; one that no block reaches is empty."""
    reachable = [only(EMPTY)] * len(cells)
    for block, left, right in zip(clue, leftmost, rightmost, strict=True):
        for cell in range(left, right + block.length):
            reachable[cell] |= only(block.ink)
    for block, left, right in zip(clue, leftmost, rightmost, strict=True):
        for cell in range(right, left + block.length):
            reachable[cell] = only(block.ink)
    return tuple(known & possible for known, possible in zip(cells, reachable, strict=True))


class Analysis(NamedTuple):
    left: Packing
    right: Packing
    overlap: tuple[Options, ...] | None  # None, like `forced`, if no placement exists
    forced: tuple[Options, ...] | None


def analyse(clue: Clue, cells: Sequence[Options]) -> Analysis:
    left, right = pack_left(clue, cells), pack_right(clue, cells)
    if left.starts is None or right.starts is None:
        return Analysis(left, right, None, None)
    shared = overlap(clue, cells, left.starts, right.starts)
    return Analysis(left, right, shared, solve_cells(clue, cells))
