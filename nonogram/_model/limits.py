"""How large a puzzle may be. Readers check these before they allocate anything."""

from nonogram._errors import NonogramError

MAX_SIDE = 250
MAX_INKS = 26


def check_size(width: int, height: int) -> None:
    if width > MAX_SIDE or height > MAX_SIDE:
        raise NonogramError("size-limit", width=width, height=height, limit=MAX_SIDE)
    if width < 1 or height < 1:
        raise NonogramError("no-cells")


def check_ink_count(count: int) -> None:
    if count > MAX_INKS:
        raise NonogramError("ink-limit", count=count, limit=MAX_INKS)
