"""A correction to belief propagation for pictures made of solid shapes.

A cell hears of its diagonal neighbour by two routes, through its row and through its column, and
belief propagation takes them for independent. So an ink that is likely in one cell casts a shadow:
it lowers the odds of the same ink in the four cells diagonal to it.
"""

from nonogram._solve.propagation import Lines

_DEPTH = 1.1
_DEEPEST = 0.4


def usual_depth(lines: Lines) -> float:
    """What is counted twice grows with how alike neighbours are, which the clues tell."""
    inked = sum(size for clue in lines.clues[: lines.height] for size, _ in clue)
    empty = lines.height * lines.width - inked
    depth = _DEPTH
    for clues in (lines.clues[: lines.height], lines.clues[lines.height :]):
        runs = sum(map(len, clues))
        depth *= max(0, 1 - runs / max(1, inked) - runs / max(1, empty))  # their correlation
    return min(depth, _DEEPEST)
