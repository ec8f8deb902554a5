"""Trims a list of premises to those that matter."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from nonogram._explain.position import Position
from nonogram._line.exact import Masks
from nonogram._model.grid import CellValue
from nonogram._task import Task

T = TypeVar("T")


def minimal(premises: Sequence[T], suffice: Callable[[list[T]], Task[bool]]) -> Task[list[T]]:
    """Premises that suffice, none of which can be spared. Earlier ones are preferred.

    All of them must suffice. Each round bisects for the shortest prefix that still does, whose last
    premise is then needed.
    """
    kept: list[T] = []
    high = len(premises)
    while high and not (yield from suffice(kept)):
        low = 0
        while high - low > 1:
            middle = (low + high) // 2
            if (yield from suffice([*kept, *premises[:middle]])):
                high = middle
            else:
                low = middle
        high -= 1
        kept.append(premises[high])
    return kept[::-1]


def needed_by_line(
    position: Position,
    index: int,
    masks: Masks,
    premises: Sequence[CellValue],
    conclusion: Sequence[CellValue] | None,
) -> Task[list[CellValue]]:
    """Of values already ruled out of a line, those that it needs in order to rule out others.

    A conclusion of None is the line's contradiction.
    """
    doubtful = _toggled(position, index, masks, premises)

    def suffice(kept: list[CellValue]) -> Task[bool]:
        yield 1
        forced = position.forced(index, _toggled(position, index, doubtful, kept))
        if forced is None or conclusion is None:
            return forced is None
        return not any(forced[cell[2]] >> position.offset(index, cell) & 1 for cell in conclusion)

    return minimal(premises, suffice)


def _toggled(position: Position, index: int, masks: Masks, values: Sequence[CellValue]) -> Masks:
    toggled = list(masks)
    for cell in values:
        toggled[cell[2]] ^= 1 << position.offset(index, cell)
    return tuple(toggled)
