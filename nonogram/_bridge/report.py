"""How a long operation shows its progress."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

P = TypeVar("P")

# An operation calls this once, with a function that describes its progress so far. The scheduler
# calls that between slices, so that describing costs nothing in the work's own loops.
Report: TypeAlias = Callable[[Callable[[], P]], None]
