"""Brute force, as an independent check: this file imports nothing from the package.

A clue is a sequence of (length, ink), a value is 0 for empty or an ink from 1, and a cell's options
are a bit set of values.
"""

from itertools import groupby


def runs(values):
    return tuple((len(list(run)), ink) for ink, run in groupby(values) if ink)


def clues(picture):
    """(rows, columns) of a picture."""
    return tuple(map(runs, picture)), tuple(map(runs, zip(*picture, strict=True)))


def placements(clue, cells):
    """Every (starts, values) that fits the clue and the cells, leftmost first."""

    def extend(starts, values):
        if not all(options >> value & 1 for options, value in zip(cells, values, strict=False)):
            return
        if len(starts) < len(clue):
            length, ink = clue[len(starts)]
            for start in range(len(values), len(cells) - length + 1):
                padding = (0,) * (start - len(values))
                yield from extend((*starts, start), values + padding + (ink,) * length)
        elif len(values) < len(cells):
            yield from extend(starts, values + (0,) * (len(cells) - len(values)))
        elif runs(values) == tuple(map(tuple, clue)):
            yield starts, values

    return list(extend((), ()))


def forced(clue, cells):
    """The options that some placement uses, or None if there is no placement."""
    lines = [values for _, values in placements(clue, cells)]
    if not lines:
        return None
    return tuple(sum(1 << value for value in set(cell)) for cell in zip(*lines, strict=True))


def solutions(rows, columns, grid=None):
    """Every picture that fits the clues and the grid. For puzzles up to about 7x7."""
    anything = -1
    grid = grid or [[anything] * len(columns)] * len(rows)
    column_prefixes = [
        {values[:n] for _, values in placements(clue, cells) for n in range(len(rows) + 1)}
        for clue, cells in zip(columns, zip(*grid, strict=True), strict=True)
    ]
    pictures = [()]
    for clue, cells in zip(rows, grid, strict=True):
        lines = [values for _, values in placements(clue, cells)]
        pictures = [
            (*picture, line)
            for picture in pictures
            for line in lines
            if all(map(set.__contains__, column_prefixes, zip(*picture, line, strict=True)))
        ]
    return pictures


def random_picture(chance, width, height, inks=1, density=0.5):
    return tuple(
        tuple(chance.randint(1, inks) if chance.random() < density else 0 for _ in range(width))
        for _ in range(height)
    )
