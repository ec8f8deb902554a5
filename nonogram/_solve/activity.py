"""Chooses what to assume next: what took part in the latest conflicts, then a given order."""

from heapq import heapify, heappop, heappush
from itertools import compress, count

from nonogram._solve.clauses import TRUE, Literal

_DECAY = 0.95
_LARGEST_BUMP = 1e100
_STALE_ENTRIES = 3000  # each bump leaves one behind in the heap


class Activity:
    """A variable is assumed as the order has it, or else as it was in its first conflict."""

    def __init__(self, order: list[Literal], literals: int) -> None:
        """`order` decides every cell, and is followed while no variable with a score is free."""
        self._order = order
        self._next = 0
        self._phases = [TRUE] * (literals // 2)  # each variable's literal, once it has one
        for literal in order:
            self._phases[literal >> 1] = literal
        self._scores = [0.0] * (literals // 2)  # negative, because a heap gives the least first
        self._bump = 1.0
        self._heap: list[tuple[float, int]] = []
        self._missing = [False] * literals  # it is true, and its score has no entry in the heap
        self._heap_limit = _STALE_ENTRIES

    def bump(self, literals: set[Literal]) -> None:
        """Later bumps are larger, which is cheaper than letting every score decay."""
        scores, phases, missing, bump = self._scores, self._phases, self._missing, self._bump
        for literal in literals:
            scores[variable := literal >> 1] -= bump
            missing[literal] = True
            if not phases[variable]:
                phases[variable] = literal
        self._bump /= _DECAY
        if self._bump > _LARGEST_BUMP or len(self._heap) > self._heap_limit:
            self._rebuild()

    def score(self, literal: Literal) -> float:
        """How much its variable took part in the latest conflicts."""
        return -self._scores[literal >> 1] / self._bump

    def _rebuild(self) -> None:
        scores, heap = self._scores, []
        for variable in compress(count(), scores):
            scores[variable] /= self._bump
            heap.append((scores[variable], variable))
        heapify(heap)
        self._heap, self._heap_limit = heap, len(heap) + _STALE_ENTRIES
        self._bump, self._missing = 1.0, [False] * len(self._missing)

    def restore(self, undone: list[Literal]) -> None:
        missing, scores, heap = self._missing, self._scores, self._heap
        for literal in undone:
            if missing[literal]:
                missing[literal] = False
                heappush(heap, (scores[literal >> 1], literal >> 1))
        self._next = 0

    def choose(self, levels: list[int]) -> Literal | None:
        """A literal of a variable that is still free, or None once every cell is decided."""
        phases, missing, scores, heap = self._phases, self._missing, self._scores, self._heap
        while heap:
            score, variable = heappop(heap)
            if score == scores[variable]:
                literal = phases[variable]
                if levels[literal ^ 1]:
                    literal ^= 1
                missing[literal] = True
                if not levels[literal]:
                    return literal
        order = self._order
        for place in range(self._next, len(order)):
            literal = order[place]
            if not (levels[literal] or levels[literal ^ 1]):
                self._next = place
                return literal
        return None
