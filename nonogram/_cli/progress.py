"""One line of progress on a terminal's stderr, rewritten in place."""

import sys
import time

from nonogram._task import T, Task

_QUIET_SECONDS = 0.5  # quick work shows nothing
_REFRESH_SECONDS = 0.1


class StatusLine:
    """Silent unless stderr is a terminal."""

    def __init__(self) -> None:
        self._on_terminal = sys.stderr.isatty()
        self._next_refresh = time.monotonic() + _QUIET_SECONDS
        self._shown = 0

    def is_due(self) -> bool:
        return self._on_terminal and time.monotonic() >= self._next_refresh

    def show(self, text: str) -> None:
        import shutil  # slow to import, and quick work shows nothing

        text = text[: shutil.get_terminal_size().columns - 1]
        print(f"\r{text.ljust(self._shown)}", end="", file=sys.stderr, flush=True)
        self._shown = len(text)
        self._next_refresh = time.monotonic() + _REFRESH_SECONDS

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * self._shown}\r", end="", file=sys.stderr, flush=True)
            self._shown = 0


def wait_for(task: Task[T], doing: str) -> T:
    """Runs a task to its end, showing on a terminal that it is still at work."""
    status, work = StatusLine(), 0
    try:
        while True:
            work += next(task)
            if status.is_due():
                status.show(f"{doing}: about {work:,} lines examined")
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        status.clear()
