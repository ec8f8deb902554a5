"""The techniques that slide blocks between the two packings.

`ranges` decides what is noticed. What is then said comes from the true packings, which are drawn.
"""

from collections.abc import Iterator, Sequence

from nonogram._explain.ideas import OutOfReach, Reach, Span
from nonogram._explain.sight import Finding, Ranges, Sight, with_value, without_value
from nonogram._line.bits import between, lowest, stretches
from nonogram._model.cell import EMPTY, Value


def overlap(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    masks, shared = sight.masks, []
    for block in sight.unfinished:
        if between(*_core(sight, ranges, block)) & sight.undecided:
            start, end = _core(sight, sight.ranges, block)
            masks = with_value(masks, between(start, end), sight.clue[block].ink)
            shared.append(_reach(sight, block, (start, end - 1)))
    if shared:
        yield Finding({"kind": "overlap", "shared": shared}, masks)


def out_of_reach(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    cells, reaches = _beyond(sight, ranges, range(len(sight.clue)), sight.undecided)
    if cells:
        masks = with_value(sight.masks, cells, EMPTY)
        yield Finding(_unreached(None, cells, reaches), masks)


def ink_out_of_reach(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for ink, blocks in _blocks_by_ink(sight).items():
        cells, reaches = _beyond(sight, ranges, blocks, sight.undecided & sight.masks[ink])
        if cells:
            masks = without_value(sight.masks, cells, ink)
            yield Finding(_unreached(ink, cells, reaches), masks)


def gap_too_small(sight: Sight, ranges: Ranges) -> Iterator[Finding]:
    for ink, blocks in _blocks_by_ink(sight).items():
        too_small_for: dict[int, list[Span]] = {}
        for start, end in stretches(sight.masks[ink]):
            visitors = [b for b in blocks if ranges[b][0] < end and start < ranges[b][1]]
            unfinished = (block for block in blocks if block in sight.unfinished)
            shortest = min(visitors or unfinished, key=sight.clue.__getitem__, default=None)
            if shortest is not None and sight.clue[shortest].length > end - start:
                too_small_for.setdefault(shortest, []).append((start, end - 1))
        for block, gaps in too_small_for.items():
            cells = sum(between(first, last + 1) for first, last in gaps)
            masks = without_value(sight.masks, cells, ink)
            yield Finding({"kind": "gap-too-small", "gaps": gaps, "block": block}, masks)


def _blocks_by_ink(sight: Sight) -> dict[Value, list[int]]:
    blocks: dict[Value, list[int]] = {}
    for block, (_, ink) in enumerate(sight.clue):
        blocks.setdefault(ink, []).append(block)
    return blocks


def _core(sight: Sight, ranges: Ranges, block: int) -> tuple[int, int]:
    """The (start, end) of the cells that a block covers at both ends of its range."""
    (start, end), size = ranges[block], sight.clue[block].length
    return end - size, start + size


def _reach(sight: Sight, block: int, cells: Span) -> Reach:
    held = between(*_core(sight, sight.ranges, block)) & sight.known[sight.clue[block].ink]
    holds = (lowest(held), held.bit_length() - 1) if held else None
    return {"block": block, "cells": cells, "holds": holds}


def _unreached(ink: Value | None, cells: int, reaches: list[Reach]) -> OutOfReach:
    spans = [(start, end - 1) for start, end in stretches(cells)]
    return {"kind": "out-of-reach", "ink": ink, "cells": spans, "reaches": reaches}


def _beyond(
    sight: Sight, ranges: Ranges, blocks: Sequence[int], open_cells: int
) -> tuple[int, list[Reach]]:
    """The open cells that none of the blocks can reach, and the blocks that come nearest."""
    noticed, unreached = open_cells, between(0, sight.length)
    for block in blocks:
        noticed &= ~between(*ranges[block])
        unreached &= ~between(*sight.ranges[block])
    cells, nearest = 0, set()
    for start, end in stretches(unreached):
        if between(start, end) & noticed:
            cells |= between(start, end) & open_cells
            nearest |= {
                b for b in blocks if sight.ranges[b][1] == start or sight.ranges[b][0] == end
            }
    return cells, [
        _reach(sight, block, (sight.ranges[block][0], sight.ranges[block][1] - 1))
        for block in sorted(nearest)
    ]
