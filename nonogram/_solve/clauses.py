"""A store of clauses, and the literals that they force as others are assumed."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from nonogram._solve.meter import Meter

# Variable v is the literal 2v, and its negation is 2v + 1, so `literal ^ 1` negates.
Literal: TypeAlias = int
TRUE: Literal = 0
FALSE: Literal = 1

ROOT = 1  # the level of what holds without any assumption; 0 is "not true"

# A clause is stored negated, as literals that cannot all be true.
Nogood: TypeAlias = Sequence[Literal]


class Watched:
    """A long nogood. Nothing follows from it while two of its literals are not true."""

    __slots__ = ("glue", "literals", "pair", "used")

    def __init__(self, literals: Nogood, glue: int) -> None:
        self.literals = literals
        self.pair = literals[0] ^ literals[1]  # either watched literal, xor this, gives the other
        self.glue = glue  # the levels that it spanned when it was learnt: few is valuable
        self.used = 0


class Clauses:
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.levels = [ROOT, 0]  # for each literal, the level at which it became true, or 0
        self.reasons: list[Nogood] = [(), ()]
        self.trail: list[Literal] = [TRUE]
        self.marks: list[int] = []
        self.head = 0
        self.impossible = False
        self.implied: list[list[Literal]] = [[], []]
        self.triples: list[list[tuple[Literal, Literal]]] = [[], []]
        self.watchers: list[list[Watched]] = [[], []]
        self.long: list[Watched] = []

    @property
    def level(self) -> int:
        return ROOT + len(self.marks)

    @property
    def variables(self) -> int:
        return len(self.levels) // 2

    def new_variables(self, count: int) -> range:
        first = len(self.levels)
        added = range(2 * count)
        self.levels += [0] * (2 * count)
        self.reasons += [()] * (2 * count)
        self.implied += [[] for _ in added]
        self.triples += [[] for _ in added]
        self.watchers += [[] for _ in added]
        return range(first, first + 2 * count, 2)

    def add_short(self, a: Literal, b: Literal, c: Literal = FALSE) -> None:
        if not (a and b and c) or a == b ^ 1:
            return
        if a == FALSE:
            a, c = c, a
        elif b == FALSE:
            b, c = c, b
        if c != FALSE:
            a, b, c = a ^ 1, b ^ 1, c ^ 1
            self.triples[a].append((b, c))
            self.triples[b].append((a, c))
            self.triples[c].append((a, b))
        elif a != FALSE and b != FALSE:
            self.implied[a ^ 1].append(b)
            self.implied[b ^ 1].append(a)
        else:
            self.add([a, b])

    def add(self, clause: Iterable[Literal]) -> None:
        nogood = [literal ^ 1 for literal in clause if not self.levels[literal ^ 1]]
        if any(self.levels[literal ^ 1] for literal in nogood):
            return
        if not nogood:
            self.impossible = True
        elif len(nogood) == 1:
            self.force(nogood[0] ^ 1, ())
        else:
            self.store(nogood, 0)

    def store(self, nogood: Nogood, glue: int) -> None:
        if len(nogood) > 3:
            watched = Watched(nogood, glue)
            self.long.append(watched)
            self.watchers[nogood[0]].append(watched)
            self.watchers[nogood[1]].append(watched)
        elif len(nogood) > 1:
            self.add_short(*[literal ^ 1 for literal in nogood])

    def force(self, literal: Literal, reason: Nogood) -> None:
        self.levels[literal] = ROOT + len(self.marks)
        self.reasons[literal] = reason
        self.trail.append(literal)

    def assume(self, literal: Literal) -> None:
        self.marks.append(len(self.trail))
        self.force(literal, ())

    def retreat(self, level: int) -> list[Literal]:
        if level - ROOT >= len(self.marks):
            return []
        levels, mark = self.levels, self.marks[level - ROOT]
        undone = self.trail[mark:]
        del self.trail[mark:], self.marks[level - ROOT :]
        self.head = mark
        for literal in undone:
            levels[literal] = 0
        return undone

    def propagate(self) -> Nogood | None:
        levels, reasons, trail = self.levels, self.reasons, self.trail
        implied, triples, watchers = self.implied, self.triples, self.watchers
        level = ROOT + len(self.marks)
        queue = trail[self.head :]
        fresh = len(queue)
        visits = 0
        try:
            for literal in queue:
                for forced in implied[literal]:
                    if not levels[forced]:
                        if levels[forced ^ 1]:
                            return literal, forced ^ 1
                        levels[forced] = level
                        reasons[forced] = (literal,)
                        queue.append(forced)
                for one, other in triples[literal]:
                    if levels[one]:
                        forced = other ^ 1
                        if not levels[forced]:
                            if levels[other]:
                                return literal, one, other
                            levels[forced] = level
                            reasons[forced] = literal, one
                            queue.append(forced)
                    elif levels[other]:
                        forced = one ^ 1
                        if not levels[forced]:
                            levels[forced] = level
                            reasons[forced] = literal, other
                            queue.append(forced)
                if watching := watchers[literal]:
                    visits += len(watching)
                    kept = watchers[literal] = []
                    for watched in watching:
                        other = watched.pair ^ literal
                        if levels[other ^ 1]:
                            kept.append(watched)
                            continue
                        for spare in watched.literals:
                            if not levels[spare] and spare != other:
                                watched.pair = other ^ spare
                                watchers[spare].append(watched)
                                break
                        else:
                            watched.used = 1
                            if levels[other]:
                                kept += watching[watching.index(watched) :]
                                return watched.literals
                            kept.append(watched)
                            levels[other ^ 1] = level
                            reasons[other ^ 1] = watched.literals
                            queue.append(other ^ 1)
            return None
        finally:
            trail += queue[fresh:]
            self.head = len(trail)
            self.meter.ticks += 2 + len(queue) + visits // 2

    def forget(self) -> None:
        learnt = sorted((w for w in self.long if w.glue > 2), key=lambda w: (-w.used, w.glue))
        dropped = set(learnt[len(learnt) // 2 :])
        for w in learnt:
            w.used = 0
        self.long = [w for w in self.long if w not in dropped]
        for literal, watching in enumerate(self.watchers):
            if watching:
                self.watchers[literal] = [w for w in watching if w not in dropped]
