"""A store of clauses, and the literals that they force as others are assumed."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from nonogram._task import SLICE, Meter

# Variable v is the literal 2v and its negation is 2v + 1, so `literal ^ 1` negates.
Literal: TypeAlias = int
TRUE: Literal = 0
FALSE: Literal = 1

ROOT = 1  # the level of what holds with nothing assumed; each assumption opens the next

# A clause is kept negated, as literals that cannot all be true.
Nogood: TypeAlias = Sequence[Literal]

# The other two literals of a short nogood, and their negations. A pair is padded with TRUE.
_Rest: TypeAlias = tuple[Literal, Literal, Literal, Literal]


class Watched:
    """A long nogood. It forces nothing while two watched literals of it are not true."""

    __slots__ = ("first", "glue", "literals", "second", "used")

    def __init__(self, literals: Nogood, glue: int) -> None:
        self.literals = literals
        self.first, self.second = literals[:2]  # the watched pair
        self.glue = glue  # how many levels it spanned when learnt: the fewer, the more useful
        self.used = True  # since the last clear-out


_UNWATCHED: list[Watched] = []  # shared, and never added to


class Clauses:
    """The lists are indexed by literal. They hold tuples, which the garbage collector can skip."""

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.impossible = False
        self.levels = [ROOT, 0]  # at which each literal became true, or 0 if it is not true
        self.reasons: list[Nogood] = [(), ()]  # the true literals that forced it
        self.trail: list[Literal] = [TRUE]  # the true literals, in order
        self.level = ROOT
        self.learnt: list[Watched] = []
        self._marks: list[int] = []  # where each assumption is on the trail
        self._head = 0  # how much of the trail is propagated
        self._short: list[tuple[_Rest, ...]] = [(), ()]
        self._watchers = [_UNWATCHED] * 2
        # A table is faster than `^ 1`, which makes a new object every time.
        self.negated: list[Literal] = [FALSE, TRUE]

    def new_variables(self, count: int) -> list[Literal]:
        first = len(self.levels)
        self.negated += [literal ^ 1 for literal in range(first, first + 2 * count)]
        self.levels += [0] * (2 * count)
        self.reasons += [()] * (2 * count)
        self._short += [()] * (2 * count)
        self._watchers += [_UNWATCHED] * (2 * count)
        return self.negated[first + 1 :: 2]

    def forbid_short(self, a: Literal, b: Literal, c: Literal = TRUE) -> None:
        """Adds a nogood of up to three literals, of which any may be a constant."""
        short, negated = self._short, self.negated
        if a > FALSE and b > FALSE and c > FALSE:
            short[a] += ((b, c, negated[b], negated[c]),)
            short[b] += ((a, c, negated[a], negated[c]),)
            short[c] += ((a, b, negated[a], negated[b]),)
        elif a != FALSE and b != FALSE and c != FALSE:
            a, b = a or c, b or c  # TRUE is 0, and gives way to the third literal
            if a == b or not (a and b):
                self.forbid([a or b])
            else:
                short[a] = (TRUE, b, FALSE, negated[b]), *short[a]
                short[b] = (TRUE, a, FALSE, negated[a]), *short[b]

    def forbid(self, literals: Iterable[Literal]) -> None:
        """Adds a nogood for good, while nothing is assumed."""
        nogood = [literal for literal in literals if not self.levels[literal]]
        if not nogood:
            self.impossible = True
        elif not any(self.levels[literal ^ 1] for literal in nogood):
            if len(nogood) == 1:
                self._force(nogood[0] ^ 1, ())
            else:
                self._watch(Watched(nogood, 0))

    def learn(self, nogood: Nogood, glue: int) -> None:
        """Adds a nogood that is true but for its first literal, the latest of the rest second."""
        if len(nogood) > 3:
            self.learnt.append(Watched(nogood, glue))
            self._watch(self.learnt[-1])
        elif len(nogood) > 1:
            self.forbid_short(*nogood)
        self._force(self.negated[nogood[0]], nogood[1:])

    def forget(self, dropped: list[Watched]) -> None:
        gone = set(dropped)
        self.learnt = [watched for watched in self.learnt if watched not in gone]
        for literal in {literal for watched in dropped for literal in watched.literals}:
            if watching := self._watchers[literal]:
                watching[:] = [watched for watched in watching if watched not in gone]
        self.meter.ticks += 4 * len(dropped)

    def _watch(self, watched: Watched) -> None:
        watchers = self._watchers
        for literal in watched.literals:
            if watchers[literal] is _UNWATCHED:
                watchers[literal] = []
        watchers[watched.literals[0]].append(watched)
        watchers[watched.literals[1]].append(watched)

    def _force(self, literal: Literal, reason: Nogood) -> None:
        self.levels[literal] = self.level
        self.reasons[literal] = reason
        self.trail.append(literal)

    def assume(self, literal: Literal) -> None:
        self._marks.append(len(self.trail))
        self.level += 1
        self._force(literal, ())

    def retreat(self, level: int) -> list[Literal]:
        """Undoes every later level, and returns the literals that are no longer true."""
        if level >= self.level:
            return []
        levels, mark = self.levels, self._marks[level - ROOT]
        undone = self.trail[mark:]
        del self.trail[mark:], self._marks[level - ROOT :]
        self._head, self.level = mark, level
        for literal in undone:
            levels[literal] = 0
        return undone

    @property
    def is_propagated(self) -> bool:
        return self._head == len(self.trail)

    def propagate(self) -> Nogood | None:
        """Works for at most a slice. Returns a nogood that has come true, if it meets one.

        The solver spends most of its time here, so `_force` is written out at each use.
        """
        levels, reasons, level = self.levels, self.reasons, self.level
        short, watchers = self._short, self._watchers
        negated, queue = self.negated, self.trail[self._head :]
        visits = 0
        try:
            for literal in islice(queue, SLICE):
                for one, other, not_one, not_other in short[literal]:
                    if levels[one]:
                        if not levels[not_other]:
                            if levels[other]:
                                return literal, one, other
                            levels[not_other] = level
                            reasons[not_other] = literal, one
                            queue.append(not_other)
                    elif levels[other] and not levels[not_one]:
                        levels[not_one] = level
                        reasons[not_one] = literal, other
                        queue.append(not_one)
                if watching := watchers[literal]:
                    visits += len(watching)
                    kept = watchers[literal] = []
                    for watched in watching:
                        other = watched.second if watched.first == literal else watched.first
                        if levels[forced := negated[other]]:
                            kept.append(watched)
                            continue
                        for spare in watched.literals:
                            if not levels[spare] and spare != other:
                                watched.first, watched.second = other, spare
                                watchers[spare].append(watched)
                                break
                        else:
                            watched.used = True
                            if levels[other]:
                                kept += watching[watching.index(watched) :]
                                return watched.literals
                            kept.append(watched)
                            levels[forced] = level
                            reasons[forced] = watched.literals  # the one not true is skipped
                            queue.append(forced)
            return None
        finally:
            done = min(len(queue), SLICE)
            self.trail[self._head :] = queue
            self._head += done
            self.meter.ticks += 3 + done + visits // 3
