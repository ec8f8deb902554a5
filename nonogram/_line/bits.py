"""Sets of cells along a line, as ints: bit i stands for the cell at offset i."""

from collections.abc import Iterator

from nonogram._line.exact import Masks


def between(start: int, end: int) -> int:
    """The cells from `start` up to, but not including, `end`."""
    return (1 << end) - (1 << start) if start < end else 0


def lowest(cells: int) -> int:
    return (cells & -cells).bit_length() - 1


def offsets(cells: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    found = []
    while cells:
        bit = cells & -cells
        found.append(bit.bit_length() - 1)
        cells ^= bit
    return found


def stretches(cells: int) -> Iterator[tuple[int, int]]:
    """The (start, end) of each unbroken stretch, in order."""
    while cells:
        carried = cells + (cells & -cells)  # the carry clears the stretch and lands just past it
        yield lowest(cells), lowest(carried)
        cells &= carried


def undecided(masks: Masks) -> int:
    """The cells that have more than one option."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return twice


def changed(before: Masks, after: Masks) -> int:
    cells = 0
    for old, new in zip(before, after, strict=True):
        cells |= old ^ new
    return cells
