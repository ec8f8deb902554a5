"""Counts the solver's work, so that it can be sliced and shared out without reading a clock."""

from nonogram._task import Task

SLICE = 1000  # ticks between yields; a tick is about a microsecond
_TICKS_PER_UNIT = 10  # a task yields units of about one solved line


class Meter:
    """Hot loops add to `ticks` and yield `take()` once past `SLICE`. The rest call `spend`."""

    def __init__(self) -> None:
        self.ticks = 0
        self._yielded = 0

    @property
    def work(self) -> int:
        """All the work so far, in a task's units."""
        return self._yielded + self.ticks // _TICKS_PER_UNIT

    def take(self) -> int:
        work, self.ticks = divmod(self.ticks, _TICKS_PER_UNIT)
        self._yielded += work
        return work

    def spend(self, ticks: int) -> Task[None]:
        self.ticks += ticks
        if self.ticks > SLICE:
            yield self.take()
