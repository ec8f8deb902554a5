"""Chooses what to assume next: whatever took part in the latest conflicts, then a given order."""

from heapq import heapify, heappop, heappush

from nonogram._solve.clauses import Literal

_DECAY = 0.92


class Activity:
    def __init__(self, variables: int, order: list[Literal]) -> None:
        """`order` has a literal of every cell's variables, to be assumed while nothing is hot."""
        self._phases = list(range(1, 2 * variables, 2))  # each variable's literal when last true
        for literal in order:
            self._phases[literal >> 1] = literal
        self._order = order
        self._next = 0
        self._scores = [0.0] * variables  # negative, because the heap gives the least first
        self._bump = 1.0
        self._heap: list[tuple[float, int]] = []
        self._missing = [False] * variables  # has a score, but no entry with it in the heap

    def bump(self, literals: set[Literal]) -> None:
        scores, missing, bump = self._scores, self._missing, self._bump
        for literal in literals:
            scores[literal >> 1] -= bump
            missing[literal >> 1] = True
        self._bump /= _DECAY
        if self._bump > 1e100 or len(self._heap) > 20_000 + len(scores):
            self._tidy()

    def _tidy(self) -> None:
        self._scores = [score / self._bump for score in self._scores]
        self._bump = 1.0
        self._heap = [(score, variable) for variable, score in enumerate(self._scores) if score]
        heapify(self._heap)
        self._missing = [False] * len(self._scores)

    def restore(self, undone: list[Literal]) -> None:
        phases, missing, scores, heap = self._phases, self._missing, self._scores, self._heap
        for literal in undone:
            variable = literal >> 1
            phases[variable] = literal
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
                literal = phases[variable]
                if not (levels[literal] or levels[literal ^ 1]):
                    return literal
        order = self._order
        for place in range(self._next, len(order)):
            literal = order[place]
            if not (levels[literal] or levels[literal ^ 1]):
                self._next = place
                return phases[literal >> 1]
        return None
