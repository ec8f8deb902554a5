"""Supposes something, follows it from line to line, and keeps a record of how."""

from collections.abc import Iterable
from typing import NamedTuple

from nonogram._explain.position import Cell, CellValue, Position
from nonogram._line.exact import Masks
from nonogram._model.cell import values_in
from nonogram._task import Task

_LINES_PER_YIELD = 50


class Move(NamedTuple):
    line: int
    before: Masks
    after: Masks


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
    """Narrows the position by these lines, then by the lines that those changed, and so on.

    Going in waves meets the shallowest contradiction first.
    """
    moves: list[Move] = []
    wave = dict.fromkeys(lines)  # dicts as ordered sets
    work = 0
    while wave and waves != 0:
        following: dict[int, None] = {}
        for index in wave:
            following.pop(index, None)
            before = position.masks[index]
            after = position.forced(index, before)
            if after is None:
                yield work + 1
                return Trial(supposed, moves, position, index)
            if after != before:
                moves.append(Move(index, before, after))
                following.update(dict.fromkeys(position.narrow(index, after)))
            if (work := work + 1) == _LINES_PER_YIELD:
                yield work
                work = 0
        wave, waves = following, waves and waves - 1
    yield work
    return Trial(supposed, moves, position, None, cut_short=bool(wave))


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
