"""Which numbers of a clue the visible marks prove finished. The answer is never consulted."""

from collections.abc import Sequence

from nonogram._line.bits import lowest
from nonogram._line.exact import possible_starts, to_masks
from nonogram._model.cell import Options, only
from nonogram._model.clue import Clue


def settled_blocks(clue: Clue, cells: Sequence[Options]) -> list[int] | None:
    """The blocks that have one place left and are painted there; None if the line is broken."""
    ink_count = max([max(cells).bit_length() - 1, *(block.ink for block in clue)])
    block_starts = possible_starts(clue, to_masks(cells, ink_count), len(cells))
    if block_starts is None:
        return None
    return [
        block
        for block, ((size, ink), starts) in enumerate(zip(clue, block_starts, strict=True))
        if starts.bit_count() == 1
        and all(cell == only(ink) for cell in cells[lowest(starts) : lowest(starts) + size])
    ]
