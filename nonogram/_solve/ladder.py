"""The solver's entry points: cheap methods first, and dearer ones only when those stall."""

from nonogram._model.grid import Grid, Picture
from nonogram._model.puzzle import Puzzle, starting_grid
from nonogram._solve.arithmetic import arithmetic_fault
from nonogram._solve.findings import Findings
from nonogram._solve.outcome import Outcome, Progress
from nonogram._solve.propagation import Lines
from nonogram._task import Task


def solve(
    puzzle: Puzzle,
    grid: Grid | None = None,
    *,
    progress: Progress | None = None,
    known: Picture | None = None,
) -> Task[Outcome]:
    """Proves whether the puzzle has no solution within the grid, one, or several.

    A `known` solution saves looking for one. It is checked, and ignored if it is none.
    """
    return _climb(puzzle, grid, progress or Progress(), known, 2)


def find_solution(puzzle: Puzzle, grid: Grid | None = None) -> Task[Picture | None]:
    """Any solution within the grid, or None when it is proved that there is none."""
    outcome = yield from _climb(puzzle, grid, Progress(), None, 1)
    return outcome.solutions[0] if outcome.solutions else None


def solve_by_lines(puzzle: Puzzle, grid: Grid | None = None) -> Task[Grid | None]:
    """All that line logic proves, or None on a contradiction."""
    lines = Lines(puzzle)
    state = yield from lines.state(grid or starting_grid(puzzle))
    if not (yield from lines.propagate(state, range(len(state)))):
        return None
    return (yield from lines.grid(state))


def _climb(
    puzzle: Puzzle, grid: Grid | None, progress: Progress, known: Picture | None, wanted: int
) -> Task[Outcome]:
    lines = Lines(puzzle)
    if reason := (yield from arithmetic_fault(puzzle, lines.meter)):
        return Outcome("none", reason=reason)
    state = yield from lines.state(grid or starting_grid(puzzle))
    findings = Findings(lines, state, wanted, progress)
    if known:
        yield from findings.offer(known)
    if not (yield from lines.propagate(state, range(len(state)))):
        axis, position = puzzle.lines()[lines.failed]
        return Outcome("none", reason={"kind": "line-fails", "axis": axis, "position": position})
    yield from findings.narrow(state)
    if not findings.settled:
        from nonogram._solve.schedule import take_turns  # most puzzles never need it loaded

        yield from take_turns(findings, progress)
    pictures = tuple(findings.pictures)
    if not pictures:
        return Outcome("none", reason={"kind": "every-case-fails"})
    if len(pictures) == 1:
        return Outcome("unique", pictures, proved=(yield from lines.grid(findings.solutions[0])))
    return Outcome("multiple", pictures, proved=(yield from lines.grid(findings.proved)))
