"""Grades a puzzle by the hardest reasoning in its walkthrough, without wording any of it."""

from typing import Literal, TypeAlias

from nonogram._explain.offers import Offers
from nonogram._explain.position import Position
from nonogram._explain.techniques import Effort
from nonogram._explain.trial import agreed, every_case, follow, suppose
from nonogram._model.cell import values_in
from nonogram._model.grid import CellValue, Picture
from nonogram._model.puzzle import Puzzle, starting_grid
from nonogram._task import Task

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "expert"]


def difficulty_of(puzzle: Puzzle, solution: Picture) -> Task[Difficulty]:
    """For a puzzle whose only solution this is.

    Which obvious step comes first can matter, so those are taken just as the walkthrough takes
    them. Exact lines, chains and agreements end in the same place in any order, so we take the
    quickest.
    """
    start = Position(puzzle, starting_grid(puzzle))
    position = start.branch()
    yield from follow(position, range(len(position.lines)), [])
    if not position.undecided_cells():
        return "easy" if (yield from _is_obvious(start)) else "medium"
    while position.undecided_cells():
        if not ((yield from _refute_all(position, solution)) or (yield from _agree_all(position))):
            return "expert"
    return "hard"


def _is_obvious(position: Position) -> Task[bool]:
    offers = Offers(position)
    while best := (yield from offers.best()):
        if best[1].effort > Effort.OBVIOUS_NOTES:
            return False
        offers.take(*best)
    return True


def _refute_all(position: Position, solution: Picture) -> Task[bool]:
    """Rules out each value that leads to a contradiction, and says whether any did."""
    gained = False
    for row, column in position.undecided_cells():
        for value in values_in(position.options(row, column)):
            if value != solution[row][column] and position.options(row, column) >> value & 1:
                trial = yield from suppose(position, (row, column, value))
                if trial.broken is not None:
                    yield from _learn(position, [(row, column, value)])
                    gained = True
    return gained


def _agree_all(position: Position) -> Task[bool]:
    """Rules out what every case of some cell rules out, and says whether anything was."""
    gained = False
    for cell in position.undecided_cells():
        trials = yield from every_case(position, cell)
        if removals := agreed(position, (t for t in trials.values() if t.broken is None)):
            yield from _learn(position, removals)
            gained = True
    return gained


def _learn(position: Position, removals: list[CellValue]) -> Task[None]:
    yield from follow(position, position.rule_out(removals), removals)
