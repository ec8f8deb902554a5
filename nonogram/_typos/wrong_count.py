"""Looks for a whole line that was left out, or for one too many."""

from collections.abc import Iterator

from nonogram._model.clue import Clue
from nonogram._model.grid import Axis, Line
from nonogram._model.limits import MAX_SIDE
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task, within_budget
from nonogram._typos.corrections import Candidate, Correction, corrected, surplus_of
from nonogram._typos.doubt import Doubter, State

# The eye loses its place among clues that look alike.
_TWIN_CHANCE, _LONE_CHANCE = 0.1, 0.01
_GAP_BUDGET = 3_000


def search_wrong_count(puzzle: Puzzle, candidates: list[Candidate]) -> Task[None]:
    """Adds to the candidates as it goes, so that those found outlast the budget."""
    for correction in _extra_lines(puzzle):
        yield from _try(puzzle, correction, candidates)
    for gap in _gaps(puzzle):
        doubter = Doubter(corrected(puzzle, Correction("line-dropped", gap, 0, ((),))))
        state, line = doubter.blank(), doubter.puzzle.lines().index(gap)
        if not (yield from doubter.holds(state, range(len(state)), doubted=(line,))):
            continue
        clue = yield from within_budget(_fill_gap(doubter, state, line), _GAP_BUDGET)
        # The same clue one line earlier gives the same puzzle.
        if clue is not None and clue not in _side(puzzle, gap.axis)[: gap.position][-1:]:
            yield from _try(puzzle, Correction("line-dropped", gap, 0, (clue,)), candidates)


def _fill_gap(doubter: Doubter, start: State, line: int) -> Task[Clue | None]:
    """A clue for the line that line logic does not refute, by guessing the cells left open."""
    states = [start]
    while states:
        state = states.pop()
        if (clue := doubter.spelt_out(state, line)) is not None:
            return clue
        for case, crossing in doubter.cases(state, line):
            if (yield from doubter.holds(case, crossing, doubted=(line,))):
                states.append(case)
    return None


def _extra_lines(puzzle: Puzzle) -> Iterator[Correction]:
    """The lines without which the totals agree. Of a run of equal clues, only the last."""
    for axis in ("row", "column"):
        side = _side(puzzle, axis)
        surplus = surplus_of(side, _side(puzzle, _crossing(axis)))
        for position, clue in enumerate(side if len(side) > 1 else ()):
            if surplus_of([clue], []) == surplus and clue not in side[position + 1 : position + 2]:
                yield Correction("line-added", Line(axis, position), 1, ())


def _gaps(puzzle: Puzzle) -> Iterator[Line]:
    """Where a line could be missing, going by the totals."""
    for axis in ("row", "column"):
        side, crossing = _side(puzzle, axis), _side(puzzle, _crossing(axis))
        lack = surplus_of(crossing, side)
        if len(side) < MAX_SIDE and not -lack and lack.total() <= len(crossing):
            yield from (Line(axis, position) for position in range(len(side) + 1))


def _try(puzzle: Puzzle, correction: Correction, candidates: list[Candidate]) -> Task[None]:
    doubter = Doubter(corrected(puzzle, correction))
    state = doubter.blank()
    if (yield from doubter.holds(state, range(len(state)))):
        axis, position = correction.line
        longer = _side(puzzle if correction.replaced else doubter.puzzle, axis)
        has_twin = longer[max(0, position - 1) : position + 2].count(longer[position]) > 1
        chance = _TWIN_CHANCE if has_twin or not longer[position] else _LONE_CHANCE
        candidates.append(Candidate(chance, correction, doubter.grid(state)))


def _side(puzzle: Puzzle, axis: Axis) -> tuple[Clue, ...]:
    return puzzle.rows if axis == "row" else puzzle.columns


def _crossing(axis: Axis) -> Axis:
    return "column" if axis == "row" else "row"
