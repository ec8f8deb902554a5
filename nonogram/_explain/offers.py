"""Chooses among the lines: the least effort, then the nearest to the last move."""

from collections.abc import Iterable

from nonogram._explain.position import Position
from nonogram._explain.techniques import Offer, easiest_offer
from nonogram._line.bits import between, lowest
from nonogram._model.grid import Cell
from nonogram._task import Task

_WORK_PER_LINE = 4


class Offers:
    """What each line of a position offers, looked at again only after the line changes."""

    def __init__(self, position: Position, near: Cell | None = None) -> None:
        self.position = position
        self.near = near
        self._offers: dict[int, Offer] = {}
        self._stale = set(range(len(position.lines)))

    def best(self) -> Task[tuple[int, Offer] | None]:
        """A line's index and its offer, or None if no single line proves anything."""
        position = self.position
        while self._stale:
            index = self._stale.pop()
            self._offers.pop(index, None)
            clue, masks = position.clues[index], position.masks[index]
            if offer := easiest_offer(clue, masks, position.lengths[index]):
                self._offers[index] = offer
            yield _WORK_PER_LINE
        if not self._offers:
            return None
        least = min(offer.effort for offer in self._offers.values())
        easiest = (entry for entry in self._offers.items() if entry[1].effort == least)
        return min(easiest, key=self._preference)

    def take(self, index: int, offer: Offer) -> None:
        middle = (lowest(offer.cells) + offer.cells.bit_length() - 1) // 2
        touched = [index, *self.position.narrow(index, offer.masks)]
        self.moved(self.position.lines[index].cell(middle), touched)

    def moved(self, cell: Cell, touched_lines: Iterable[int]) -> None:
        self.near = cell
        self._stale.update(touched_lines)

    def _preference(self, entry: tuple[int, Offer]) -> tuple[int, int, int]:
        index, offer = entry
        return self._distance(index, offer.cells), -offer.cells.bit_count(), index

    def _distance(self, index: int, cells: int) -> int:
        """From the last move to the nearest of a line's cells."""
        if self.near is None:
            return 0
        line = self.position.lines[index]
        across, along = self.near if line.axis == "row" else self.near[::-1]
        gaps = []
        if earlier := cells & between(0, along):
            gaps.append(along + 1 - earlier.bit_length())
        if later := cells >> along:
            gaps.append(lowest(later))
        return abs(line.position - across) + min(gaps)
