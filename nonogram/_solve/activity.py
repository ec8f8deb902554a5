"""Chooses what to assume next: what took part in the latest conflicts, then a given order."""

from heapq import heapify, heappop, heappush
from itertools import compress, count

from nonogram._solve.clauses import TRUE, Literal

_DECAY = 0.95
_LARGEST_BUMP = 1e100
_STALE_ENTRIES = 3000  # each bump leaves one behind in the heap


class Activity:
    """A variable is assumed as it last was, so that going back loses little."""

    def __init__(self, order: list[Literal], limit: int) -> None:
        """`order` decides every cell, and is followed while no variable with a score is free.

        Only literals below the limit get a score.
        """
        variables = limit // 2
        self._limit = 2 * variables
        self._order = order
        self._next = 0
        self._phases = [TRUE] * variables  # each variable's latest literal, once it has had one
        self._scores = [0.0] * variables  # negative, because a heap gives the least first
        self._bump = 1.0
        self._heap: list[tuple[float, int]] = []
        self._missing = [False] * variables  # it has a score, and no entry with it in the heap
        self._heap_limit = _STALE_ENTRIES

    def bump(self, literals: set[Literal]) -> None:
        """Later bumps are larger, which is cheaper than letting every score decay."""
        scores, missing, bump = self._scores, self._missing, self._bump
        for literal in filter(self._limit.__gt__, literals):
            scores[literal >> 1] -= bump
            missing[literal >> 1] = True
        self._bump /= _DECAY
        if self._bump > _LARGEST_BUMP or len(self._heap) > self._heap_limit:
            self._rebuild()

    def _rebuild(self) -> None:
        scores, heap = self._scores, []
        for variable in compress(count(), scores):
            scores[variable] /= self._bump
            heap.append((scores[variable], variable))
        heapify(heap)
        self._heap, self._heap_limit = heap, len(heap) + _STALE_ENTRIES
        self._bump, self._missing = 1.0, [False] * len(scores)

    def restore(self, undone: list[Literal]) -> None:
        phases, missing, scores, heap = self._phases, self._missing, self._scores, self._heap
        limit = self._limit
        for literal in undone:
            if literal < limit:
                phases[variable := literal >> 1] = literal
                if missing[variable]:
                    missing[variable] = False
                    heappush(heap, (scores[variable], variable))
        self._next = 0

    def choose(self, levels: list[int]) -> Literal | None:
        """A literal of a variable that is still free, or None once every cell is decided."""
        phases, missing, scores, heap = self._phases, self._missing, self._scores, self._heap
        while heap:
            score, variable = heappop(heap)
            if score == scores[variable]:
                missing[variable] = True
                if not (levels[2 * variable] or levels[2 * variable + 1]):
                    return phases[variable]
        order = self._order
        for place in range(self._next, len(order)):
            literal = order[place]
            if not (levels[literal] or levels[literal ^ 1]):
                self._next = place
                return phases[literal >> 1] or literal
        return None
