"""The solver's entry points: cheap methods first, and dearer ones only when those stall."""

from nonogram._model.grid import Grid, Picture, agrees
from nonogram._model.puzzle import Puzzle, blank_grid, is_solution
from nonogram._solve.arithmetic import arithmetic_fault
from nonogram._solve.outcome import Outcome, Progress
from nonogram._solve.propagation import Lines, State
from nonogram._task import Task


def solve(
    puzzle: Puzzle,
    grid: Grid | None = None,
    *,
    progress: Progress | None = None,
    known: Picture | None = None,
) -> Task[Outcome]:
    """Proves whether the puzzle has no solution within the grid, one, or several."""
    if known and not (is_solution(known, puzzle) and (grid is None or agrees(known, grid))):
        known = None
    return _climb(puzzle, grid, progress or Progress(), known, 2)


def find_solution(puzzle: Puzzle, grid: Grid | None = None) -> Task[Picture | None]:
    """Any solution within the grid, or None when it is proved that there is none."""
    outcome = yield from _climb(puzzle, grid, Progress(), None, 1)
    return outcome.solutions[0] if outcome.solutions else None


def solve_by_lines(puzzle: Puzzle, grid: Grid | None = None) -> Task[Grid | None]:
    """All that line logic proves, or None on a contradiction."""
    lines = Lines(puzzle)
    state = lines.state(grid or blank_grid(puzzle))
    return lines.grid(state) if (yield from lines.propagate(state, range(len(state)))) else None


def _climb(
    puzzle: Puzzle, grid: Grid | None, progress: Progress, known: Picture | None, wanted: int
) -> Task[Outcome]:
    if reason := arithmetic_fault(puzzle):
        return Outcome("none", reason=reason)
    lines = Lines(puzzle)
    root = lines.state(grid or blank_grid(puzzle))
    progress.solution = known
    if not (yield from lines.propagate(root, range(len(root)))):
        axis, position = puzzle.lines()[lines.failed]
        return Outcome("none", reason={"kind": "line-fails", "axis": axis, "position": position})
    progress.proved = lambda: lines.grid(root)
    progress.phase = "probing"
    found = [known] if known else []
    stack = [root]
    while stack and len(found) < wanted:
        state = stack.pop()
        cases = yield from _probe(lines, state)
        if cases is None:
            if (picture := lines.picture(state)) not in found:
                found.append(picture)
                progress.solution = found[0]
        else:
            if known:
                target = lines.state(tuple(tuple(1 << v for v in row) for row in known))
                cases.sort(key=lambda c: all(a & b == b for a, b in zip(c, target, strict=True)))
            stack += cases
        progress.phase = "second" if found else "finding"
    if not found:
        return Outcome("none", reason={"kind": "every-case-fails"})
    if len(found) > 1:
        return Outcome("multiple", tuple(found), proved=lines.grid(root))
    return Outcome("unique", tuple(found), proved=tuple(tuple(1 << v for v in r) for r in found[0]))


def _probe(lines: Lines, state: State) -> Task[list[State] | None]:
    """The cases to branch on, or None if the state is solved."""
    while True:
        best, least, narrowed = None, 0, False
        for row, column in lines.open_cells(state):
            cases = []
            for case in lines.cases(state, row, column):
                if (yield from lines.propagate(case, (row, lines.height + column))):
                    cases.append(case)
            if not cases:
                return []
            union = cases[0]
            for case in cases[1:]:
                union = list(map(int.__or__, union, case))
            if union != state:
                state[:] = union
                narrowed = True
            elif len(cases) > 1:
                left = max(sum(map(int.bit_count, case)) for case in cases)
                if best is None or left < least:
                    best, least = cases, left
        if not narrowed:
            return best
