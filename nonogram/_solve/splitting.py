"""A plain search through cases: a slow proof, but one that needs hardly any memory."""

from nonogram._solve.findings import Findings
from nonogram._task import Task


class Splitting:
    """Stands in for clause learning while a puzzle is too large to encode."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._cases = [findings.proved.copy()]

    def prove(self, budget: int) -> Task[None]:
        findings, lines = self._findings, self._findings.lines
        deadline = lines.meter.work + budget
        while self._cases and lines.meter.work < deadline and not findings.settled:
            state = self._cases.pop()
            yield from lines.meter.spend(len(state) // 2)
            if (cell := next(lines.open_cells(state), None)) is None:
                yield from findings.add_state(state)
                continue
            for value in lines.values(state, *cell):
                case = state.copy()
                if (yield from lines.propagate(case, lines.assign(case, *cell, value))):
                    self._cases.append(case)
        if not self._cases:
            findings.exhausted = True
