"""Conflict-driven clause learning: the method that settles any puzzle, given time."""

from nonogram._model.cell import EMPTY
from nonogram._solve.activity import Activity
from nonogram._solve.clauses import ROOT, Clauses
from nonogram._solve.conflicts import analyse
from nonogram._solve.encoding import Cells, encode
from nonogram._solve.findings import Findings
from nonogram._solve.meter import SLICE
from nonogram._task import Task

_RESTART = 100
_FORGET = 500


class Learning:
    """Searches in turns. What is learnt in one turn serves all the later ones."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._lines = findings.lines
        self._clauses = Clauses(findings.lines.meter)
        self._cells: Cells = {}
        self._encoded = findings.proved.copy()
        self._ruled_out = 0  # how many of the solutions found
        self._conflicts = 0
        self._proving: Activity | None = None

    def prove(self, budget: int) -> Task[None]:
        """Carries on a search that goes wherever the conflicts lead."""
        yield from self._catch_up()
        if self._proving is None:
            order = [literal for cell in self._cells.values() for literal in cell.values()]
            self._proving = Activity(self._clauses.variables, order[::-1])
        deadline = self._lines.meter.work + budget
        while self._lines.meter.work < deadline and not self._findings.settled:
            yield from self._search(self._proving, _RESTART)

    def follow(self, guide: list[tuple[int, int, int]], conflicts: int) -> Task[None]:
        """Assumes the guide's cells in order, and mends what goes wrong."""
        yield from self._catch_up()
        cells = self._cells
        order = [cells[row, column][value] for row, column, value in guide]
        order += [
            literal ^ 1
            for (row, column, value) in guide
            if len(cells[row, column]) > 2
            for other, literal in cells[row, column].items()
            if other != value
        ]
        yield from self._search(Activity(self._clauses.variables, order), conflicts)

    def _catch_up(self) -> Task[None]:
        """Adds what the other methods have found since the last turn."""
        lines, findings, clauses = self._lines, self._findings, self._clauses
        if not self._cells:
            self._cells = yield from encode(lines, findings.proved, clauses)
        elif findings.proved != self._encoded:
            for (row, column), literals in self._cells.items():
                for value, literal in literals.items():
                    if not findings.proved[row] >> value * lines.stride + column & 1:
                        clauses.add([literal ^ 1])
                yield from lines.meter.spend(1)
        self._encoded = findings.proved.copy()

    def _search(self, activity: Activity, conflicts: int) -> Task[None]:
        clauses, findings, meter = self._clauses, self._findings, self._lines.meter
        for picture in findings.pictures[self._ruled_out :]:
            # Every solution has as many cells of each ink, so any other lacks one of these.
            inked = [
                cell[picture[r][c]]
                for (r, c), cell in self._cells.items()
                if picture[r][c] != EMPTY
            ]
            clauses.add([literal ^ 1 for literal in inked])
            self._ruled_out += 1
        levels = clauses.levels
        while conflicts and not clauses.impossible:
            if conflict := clauses.propagate():
                if clauses.level == ROOT:
                    clauses.impossible = True
                    break
                nogood, met = analyse(clauses, conflict)
                glue = len(set(map(levels.__getitem__, nogood)))
                activity.bump(met)
                activity.restore(clauses.retreat(levels[nogood[1]] if len(nogood) > 1 else ROOT))
                clauses.store(nogood, glue)
                clauses.force(nogood[0] ^ 1, nogood)
                conflicts -= 1
                self._conflicts += 1
                if self._conflicts % _FORGET == 0:
                    clauses.forget()
            elif (literal := activity.choose(levels)) is not None:
                clauses.assume(literal)
            else:
                yield from self._keep_solution()
                break
            if meter.ticks > SLICE:
                yield meter.take()
        activity.restore(clauses.retreat(ROOT))
        findings.exhausted = clauses.impossible

    def _keep_solution(self) -> Task[None]:
        lines, levels, state = self._lines, self._clauses.levels, self._encoded.copy()
        for (row, column), literals in self._cells.items():
            value = next(value for value, literal in literals.items() if levels[literal])
            lines.assign(state, row, column, value)
            yield from lines.meter.spend(2)
        yield from self._findings.add_state(state)
