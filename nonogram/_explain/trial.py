"""Supposes something, follows it from line to line, and keeps a record of how."""

from collections.abc import Iterable
from typing import NamedTuple

from nonogram._explain.position import Position
from nonogram._line.logic import Move
from nonogram._model.cell import values_in
from nonogram._model.grid import Cell, CellValue
from nonogram._task import Task


class Trial(NamedTuple):
    supposed: list[CellValue]  # the values ruled out at the start
    moves: list[Move]
    end: Position
    broken: int | None  # the line left with no placement, if there is one
    cut_short: bool = False


def suppose(position: Position, assumption: CellValue, waves: int | None = None) -> Task[Trial]:
    """What follows if a cell has a value. No single line of the position may prove anything."""
    others = position.alternatives(assumption)
    branch = position.branch()
    return follow(branch, branch.rule_out(others), others, waves)


def follow(
    position: Position, lines: Iterable[int], supposed: list[CellValue], waves: int | None = None
) -> Task[Trial]:
    """Narrows the position by these lines and all that follows, and keeps a record of how."""
    moves: list[Move] = []
    stop = yield from position.propagate(lines, moves=moves, waves=waves)
    return Trial(supposed, moves, position, *stop)


def every_case(position: Position, cell: Cell) -> Task[dict[int, Trial]]:
    """A trial of each value that a cell may take."""
    trials = {}
    for value in values_in(position.options(*cell)):
        trials[value] = yield from suppose(position, (*cell, value))
    return trials


def agreed(position: Position, trials: Iterable[Trial]) -> list[CellValue]:
    """The values that every one of the trials rules out."""
    ends = [trial.end.masks for trial in trials]
    removals: list[CellValue] = []
    for row, before in enumerate(position.masks[: position.height]):
        if all(end[row] != before for end in ends):
            lost = [set(position.removals(row, before, end[row])) for end in ends]
            removals += sorted(set.intersection(*lost))
    return removals
