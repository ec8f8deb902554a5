"""The one table of techniques, which orders the hints, and the grade that it gives a puzzle."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from nonogram._explain import supposing
from nonogram._explain.hints import Step
from nonogram._explain.line_steps import Rank, line_step
from nonogram._explain.position import Position
from nonogram._explain.state import State
from nonogram._model.grid import Picture
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "expert"]


class Level(NamedTuple):
    grade: Difficulty
    # Takes one step, or else returns None. If it is stopped, it has changed nothing.
    step: Callable[[State], Task[Step | None]]
    # For grading: takes all the steps that it can without telling any, and says if there were any.
    exhaust: Callable[[State], Task[bool]]


def _by_obvious_line(state: State) -> Task[Step | None]:
    return _by_line(state, Rank.OBVIOUS_NOTES)


def _by_line(state: State, hardest: Rank = Rank.EXHAUSTIVE) -> Task[Step | None]:
    best = yield from state.lines.best()
    if best is None or best[1].rank > hardest:
        return None
    step = yield from line_step(state.position, *best)
    state.lines.take(*best)
    return step


def _all_obvious_lines(state: State) -> Task[bool]:
    """Which obvious step comes first can matter, so these go in the order that hints take."""
    gained = False
    while (best := (yield from state.lines.best())) and best[1].rank <= Rank.OBVIOUS_NOTES:
        state.lines.take(*best)
        gained = True
    return gained


def _all_lines(state: State) -> Task[bool]:
    before = state.position.masks.copy()
    yield from state.position.propagate()
    return state.position.masks != before


LEVELS = (
    Level("easy", _by_obvious_line, _all_obvious_lines),
    Level("medium", _by_line, _all_lines),
    Level("hard", supposing.by_contradiction, supposing.refute_all),
    Level("hard", supposing.by_agreement, supposing.agree_all),
    Level("expert", supposing.by_nested_cases, supposing.search_all),
)


def difficulty_of(puzzle: Puzzle, solution: Picture) -> Task[Difficulty]:
    """The grade of the walkthrough's hardest step, for a puzzle whose only solution this is."""
    obvious, lines, *beyond = LEVELS
    start = Position(puzzle)
    state = State(start.branch(), solution=solution)
    # Exact lines are far quicker than obvious ones, and end in the same place in any order.
    yield from lines.exhaust(state)
    if not state.position.open_options():
        yield from obvious.exhaust(State(start))
        return (lines if start.open_options() else obvious).grade
    hardest = 0
    while state.position.open_options():
        number = 0
        while not (yield from beyond[number].exhaust(state)):
            number += 1
        hardest = max(hardest, number)
    return beyond[hardest].grade
