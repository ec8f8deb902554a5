"""Turns a conflict into a short nogood that explains it."""

from nonogram._solve.clauses import ROOT, Clauses, Literal, Nogood


def analyse(clauses: Clauses, conflict: Nogood) -> tuple[list[Literal], set[Literal]]:
    """The nogood, latest level first, and every literal met on the way to it.

    Literals of the current level are replaced by their reasons until only one is left.
    """
    levels, reasons, level = clauses.levels, clauses.reasons, clauses.level
    met: set[Literal] = set()
    earlier = []
    pending = 0
    backwards = reversed(clauses.trail)
    while True:
        for literal in conflict:
            if literal not in met and levels[literal] > ROOT:
                met.add(literal)
                if levels[literal] == level:
                    pending += 1
                else:
                    earlier.append(literal)
        for last in backwards:
            if last in met:
                break
        pending -= 1
        if not pending:
            break
        conflict = reasons[last]
    needed = _needed(clauses, earlier)
    needed.sort(key=levels.__getitem__, reverse=True)
    clauses.meter.ticks += 20 + len(met)
    return [last, *needed], met


def _needed(clauses: Clauses, literals: list[Literal]) -> list[Literal]:
    """Leaves out each literal that the others force, by following its reasons back to them."""
    levels, reasons = clauses.levels, clauses.reasons
    spanned = set(map(levels.__getitem__, literals))
    forced, unforced, needed = set(literals), set(), []
    for literal in literals:
        path = [literal]
        while path and reasons[literal]:
            for cause in reasons[path[-1]]:
                if cause not in forced and levels[cause] > ROOT:
                    break
            else:
                forced.add(path.pop())
                continue
            if cause in unforced or not reasons[cause] or levels[cause] not in spanned:
                break
            path.append(cause)
        if path:
            unforced.update(path)
            needed.append(literal)
    clauses.meter.ticks += (len(forced) + len(unforced)) // 2
    return needed
