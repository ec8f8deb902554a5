"""A change to a puzzle's clues that undoes one slip."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from nonogram._model.cell import Value
from nonogram._model.clue import Clue
from nonogram._model.grid import Grid, Line
from nonogram._model.puzzle import Puzzle
from nonogram._typos.slips import Slip


class Correction(NamedTuple):
    """From `line` on, `replaced` clues give way to `clues`."""

    slip: Slip
    line: Line
    replaced: int
    clues: tuple[Clue, ...]


class Candidate(NamedTuple):
    """A correction that line logic does not refute."""

    chance: float
    correction: Correction
    grid: Grid  # what line logic proves in the corrected puzzle


def corrected(puzzle: Puzzle, correction: Correction) -> Puzzle:
    _, (axis, position), replaced, clues = correction
    side = puzzle.rows if axis == "row" else puzzle.columns
    side = side[:position] + clues + side[position + replaced :]
    return replace(puzzle, rows=side) if axis == "row" else replace(puzzle, columns=side)


def surplus_of(clues: Iterable[Clue], others: Iterable[Clue]) -> Counter[Value]:
    """How many more cells of each ink the clues have than the others. It may be negative."""
    surplus: Counter[Value] = Counter()
    for sign, side in ((1, clues), (-1, others)):
        for clue in side:
            for length, ink in clue:
                surplus[ink] += sign * length
    return surplus
