"""What the leftmost and rightmost placements prove together."""

from collections.abc import Sequence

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
