"""The solver's current guess at the picture, for the page to draw while it waits."""

from collections.abc import Callable
from itertools import cycle, islice
from typing import TypeAlias

from nonogram._model.cell import EMPTY
from nonogram._solve.findings import Findings
from nonogram._solve.outcome import Odds

_SLOTS_PER_LOOK = 10_000

Shades: TypeAlias = list[tuple[int, float]]  # a row: each cell's likeliest ink, and its chance


class Shading:
    def __init__(self, findings: Findings) -> None:
        lines = findings.lines
        self.source: Callable[[int], Shades | None] = lambda _: None  # the method now at work
        self._proved = findings.proved
        self._rows: list[Shades] = [[(EMPTY, 0.0)] * lines.width] * lines.height
        self._turns = cycle(range(lines.height))

    def odds(self) -> Odds | None:
        """A look must be quick, so on a large grid each one brings only some rows up to date."""
        budget = _SLOTS_PER_LOOK
        for row in islice(self._turns, len(self._rows)):
            if (shades := self.source(row)) is None:
                return None
            self._rows[row] = shades
            if (budget := budget - self._proved[row].bit_count()) < 0:
                break
        return self._rows.copy()
