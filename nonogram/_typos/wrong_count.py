"""Looks for a whole line that was left out, or for one too many."""

from collections.abc import Iterator

from nonogram._line.bits import lowest, undecided
from nonogram._line.logic import LineCache, LineLogic
from nonogram._model.cell import values_in
from nonogram._model.clue import Clue
from nonogram._model.grid import Axis, Line
from nonogram._model.limits import MAX_SIDE
from nonogram._model.puzzle import Puzzle
from nonogram._task import Task, within_budget
from nonogram._typos.corrections import Candidate, Correction, corrected, spelt_out, surplus_of

# The eye loses its place among clues that look alike.
_TWIN_CHANCE, _LONE_CHANCE = 0.1, 0.01
_GAP_BUDGET = 3_000


def search_wrong_count(puzzle: Puzzle, candidates: list[Candidate]) -> Task[None]:
    """Adds to the candidates as it goes, so that those found outlast the budget."""
    for correction in _extra_lines(puzzle):
        yield from _try(puzzle, correction, candidates)
    cache = LineCache()
    for gap in _gaps(puzzle):
        widened = corrected(puzzle, Correction("line-dropped", gap, 0, ((),)))
        logic, line = LineLogic(widened, cache=cache), widened.lines().index(gap)
        if not (yield from logic.holds(ignored=(line,))):
            continue
        clue = yield from within_budget(_fill_gap(logic, gap, line), _GAP_BUDGET)
        # The same clue one line earlier gives the same puzzle.
        if clue is not None and clue not in _side(puzzle, gap.axis)[: gap.position][-1:]:
            yield from _try(puzzle, Correction("line-dropped", gap, 0, (clue,)), candidates)


def _fill_gap(start: LineLogic, gap: Line, line: int) -> Task[Clue | None]:
    """A clue for the line that line logic does not refute, by guessing the cells left open."""
    cases = [start]
    while cases:
        logic = cases.pop()
        if (clue := spelt_out(logic, line)) is not None:
            return clue
        cell = gap.cell(lowest(undecided(logic.masks[line])))
        for value in values_in(logic.options(*cell)):
            case = logic.branch()
            if (yield from case.holds(case.assign(*cell, value), ignored=(line,))):
                cases.append(case)
    return None


def _extra_lines(puzzle: Puzzle) -> Iterator[Correction]:
    """The lines without which the totals agree. Of a run of equal clues, only the last."""
    for axis in ("row", "column"):
        side = _side(puzzle, axis)
        if any(getattr(given, axis) == len(side) - 1 for given in puzzle.givens):
            continue  # a smaller grid would leave that cell outside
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
    logic = LineLogic(meant := corrected(puzzle, correction))
    if (yield from logic.holds()):
        axis, position = correction.line
        longer = _side(puzzle if correction.replaced else meant, axis)
        has_twin = longer[max(0, position - 1) : position + 2].count(longer[position]) > 1
        chance = _TWIN_CHANCE if has_twin or not longer[position] else _LONE_CHANCE
        candidates.append(Candidate(chance, correction, logic.grid()))


def _side(puzzle: Puzzle, axis: Axis) -> tuple[Clue, ...]:
    return puzzle.rows if axis == "row" else puzzle.columns


def _crossing(axis: Axis) -> Axis:
    return "column" if axis == "row" else "row"
