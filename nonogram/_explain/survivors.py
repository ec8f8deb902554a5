"""Remembers which assumptions led nowhere, so that the next step need not try them all again."""

import math

from nonogram._explain.position import Position
from nonogram._explain.trial import Trial
from nonogram._model.grid import CellValue


class Survivors:
    """A trial goes the same way for as long as none of the lines that it read has changed."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._seen = position.masks.copy()
        self._records: dict[CellValue, tuple[float, int]] = {}  # waves survived, and lines as bits

    def refresh(self) -> None:
        """Forgets what the position's latest changes may have made untrue."""
        changed = self._lines_unlike(self._position)
        self._seen = self._position.masks.copy()
        self._records = {key: kept for key, kept in self._records.items() if not kept[1] & changed}

    def survives(self, assumption: CellValue, waves: int | None) -> bool:
        return self._records.get(assumption, (0, 0))[0] >= (waves or math.inf)

    def record(self, assumption: CellValue, waves: int | None, trial: Trial) -> None:
        survived = waves if waves and trial.cut_short else math.inf
        self._records[assumption] = survived, self._lines_unlike(trial.end)

    def _lines_unlike(self, other: Position) -> int:
        pairs = enumerate(zip(self._seen, other.masks, strict=True))
        return sum([1 << index for index, (old, new) in pairs if old is not new])
